import "./offline.css";
import { useEffect, useState } from "preact/hooks";
import { interruptedCode } from "../../connection/offline/device";
import { openOffline } from "../../connection/offline/opening";
import { words } from "../../connection/offline/words";
import { navigate } from "../../ui/navigation";
import { toast } from "../../ui/toast";
import { words as uiWords } from "../../ui/words";
import { savedSetup } from "../setup";

interface Props {
  /** The server game that is left for it. */
  interrupted?: string;
  /** With no table on screen there is nothing to ask about. */
  atOnce?: boolean;
}

/** Goes on with the device's own game, or deals one. */
export default function PlayOffline({ interrupted, atOnce = false }: Props) {
  const [isOpening, setOpening] = useState(false);
  async function open(): Promise<void> {
    if (isOpening) return;
    setOpening(true);
    try {
      const code = await openOffline({ kind: "solo", ...savedSetup(), resume: true });
      if (interrupted) {
        interruptedCode.value = interrupted;
        toast(words().otherWaits);
      }
      navigate(`/t/${code}`, { replace: atOnce });
    } catch {
      toast(words().refusals.unavailable);
    }
    setOpening(false);
  }
  useEffect(() => void (atOnce && open()), [atOnce]);
  return (
    <button type="button" class="button primary play-offline" onClick={open}>
      {isOpening ? words().preparing : uiWords().pages.offline}
    </button>
  );
}
