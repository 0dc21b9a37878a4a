import "./offline.css";
import { progress } from "../../connection/offline/kit";
import { words } from "../../connection/offline/words";
import { isolated, language } from "../../language";

export function megabytes(bytes: number): string {
  const unit = {
    style: "unit",
    unit: "megabyte",
    minimumFractionDigits: 1,
    maximumFractionDigits: 1,
  } as const;
  return isolated(new Intl.NumberFormat(language.value, unit).format(bytes / 1e6));
}

/** The bar has no value before the first file, and while the first game is dealt. */
export function Download() {
  const say = words();
  const now = progress.value;
  return (
    <label class="download" for="download">
      {now ? say.fetching(megabytes(now.done), megabytes(now.total)) : say.preparing}
      {now ? (
        <progress id="download" key="files" value={now.done} max={now.total} />
      ) : (
        <progress id="download" />
      )}
    </label>
  );
}
