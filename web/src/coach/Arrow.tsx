import { Icon } from "../ui/Icon";
import "./coach.css";

interface Props {
  to: "previous" | "next";
  label: string;
  /** Absent at the end of the way. The button then stays focusable, so that the keyboard keeps its place. */
  onClick?: () => void;
}

export function Arrow({ to, label, onClick }: Props) {
  return (
    <button
      type="button"
      class={`button square arrow-${to}`}
      aria-label={label}
      title={label}
      aria-disabled={!onClick}
      onClick={onClick}
    >
      <Icon name="back" />
    </button>
  );
}
