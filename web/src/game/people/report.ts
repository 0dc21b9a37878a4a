import { request } from "../../connection/api";
import type { ReportPlayer, ReportSeat } from "../../connection/protocol";
import { describeError } from "../../connection/refusals";
import { isolated } from "../../language";
import { confirm } from "../../ui/confirm";
import { toast } from "../../ui/toast";
import { words } from "./words";

/** Asks first, and then tells whoever runs the site. */
export async function reportName(whose: ReportPlayer | ReportSeat, name: string): Promise<void> {
  const say = words();
  if (!(await confirm({ title: say.reportName(isolated(name)), text: say.reportText, yes: say.report })))
    return;
  await request("/api/reports", whose).then(
    () => toast(say.reported),
    (error) => toast(describeError(error)),
  );
}
