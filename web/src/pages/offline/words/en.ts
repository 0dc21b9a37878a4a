export default {
  readyLine: "With no signal, just open Rummikub as always. Every move is saved on this device.",
  size: (sent: string, stored: string) =>
    `The download is ${sent}, and takes ${stored} on the device. It updates itself.`,
  removed: "The download is removed. Your offline games are kept.",
  fetch: "Download again",
  remove: "Remove the download",
  worksTitle: "Without a connection",
  works: [
    "Whole games against the computers up to Compass, with any rules and the bulb",
    "The lesson and the rules",
    "The score sheet and timer for real tiles",
    "Two weeks of daily puzzles, and 60 more",
  ],
  afterwards:
    "Once you are connected again, finished games join My games, where you can review them. They do not change your rating.",
  needsServer: "Other people, the stronger computers, reviews and the solver need a connection.",
  installTitle: "Install as an app",
  installLine: "Rummikub gets its own icon, fills the screen, and keeps your games more safely.",
  install: "Install",
  installByMenu:
    "In the browser’s menu, choose “Install” or “Add to Home Screen”. On an iPhone or iPad it is under Share. Then open the app once while you are connected.",
  gamesTitle: "On this device",
  waiting: (count: number) => `Finished games that are waiting for a connection: ${count}`,
  refused: (when: string) => `The server did not accept the game of ${when}.`,
  saveFile: "Save as a file",
};
