const PATHS = {
  back: "M14 5l-7 7 7 7",
  bell: "M4 17c2-2 2-4 2-7a6 6 0 0112 0c0 3 0 5 2 7zM10 21h4",
  book: "M12 6c-2-1.5-5-2-8-2v14c3 0 6 .5 8 2 2-1.5 5-2 8-2V4c-3 0-6 .5-8 2zm0 0v14",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0112 0c0 4-3 5-3 8zM10 21h4",
  keys: "M3 6h18v12H3zM7 10h.1M11 10h.1M15 10h2M8 14h8",
  lock: "M6 11h12v9H6zM9 11V8a3 3 0 016 0v3",
  chart: "M4 4v16h16M8 15l4-5 3 3 5-7",
  check: "M5 13l4 4L19 7",
  clock: "M12 3a9 9 0 100 18 9 9 0 000-18zm0 4v5l3 2",
  close: "M6 6l12 12M18 6L6 18",
  computer: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  copy: "M9 9h11v11H9zM5 15H4V4h11v1",
  cup: "M7 4h10v6a5 5 0 01-10 0zM7 6H3c0 4 2 5 4 5M17 6h4c0 4-2 5-4 5M12 15v5M8 20h8",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  eye: "M2 12s4-7 10-7 10 7 10 7-4 7-10 7S2 12 2 12zm10-3a3 3 0 100 6 3 3 0 000-6z",
  flag: "M6 21V4m0 1c5-3 8 3 13 0v9c-5 3-8-3-13 0",
  friends: "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c0-8 14-8 14 0M16 4.5c3 1 3 5 0 6M19 15c2 1 3 3 3 5",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18c-5 5-5 13 0 18 5-5 5-13 0-18M3 12h18",
  grid: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  hash: "M10 4L8 20M16 4l-2 16M5 9h15M4 15h15",
  info: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 11v6M12 7.5v.1",
  learn: "M2 9l10-5 10 5-10 5zM6 11v6c4 3 8 3 12 0v-6",
  list: "M9 6h11M9 12h11M9 18h11M4 6h1M4 12h1M4 18h1",
  menu: "M4 6h16M4 12h16M4 18h16",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  play: "M7 4l13 8-13 8z",
  plus: "M12 5v14M5 12h14",
  puzzle: "M4 8h5c-2-6 7-6 5 0h5v4c-6-2-6 7 0 5v3H4z",
  replay: "M4 4v5h5M4.5 9A8 8 0 114 13",
  search: "M10 4a6 6 0 100 12 6 6 0 000-12zm4.5 10.5L20 20",
  skip: "M5 5l10 7-10 7zM19 5v14",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  smile: "M12 3a9 9 0 100 18 9 9 0 000-18zM9 9v1M15 9v1M8 14c2 3 6 3 8 0",
  tiles: "M4 7h11v14H4zM8 4h11v14",
};

export type IconName = keyof typeof PATHS;

/** Decoration: the control that holds it carries the name. */
export function Icon({ name }: { name: IconName }) {
  return (
    <svg class={`icon icon-${name}`} viewBox="0 0 24 24" aria-hidden="true">
      <path d={PATHS[name]} />
    </svg>
  );
}

interface ButtonProps {
  icon: IconName;
  label: string;
  class?: string;
  onClick: () => void;
}

export function IconButton({ icon, label, class: extra = "", onClick }: ButtonProps) {
  return (
    <button
      type="button"
      class={`button quiet square ${extra}`}
      aria-label={label}
      title={label}
      onClick={onClick}
    >
      <Icon name={icon} />
    </button>
  );
}
