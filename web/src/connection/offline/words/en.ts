export default {
  offline: "Offline",
  yourGame: "Your offline game",
  playOnline: "Play online",
  backOnline: "Back to your online game",
  otherWaits: "This is an offline game. Your online game stays as you left it.",
  needsConnection: "This page needs a connection.",
  gamesAreKept: "Your finished offline games are kept, and will be here once you have one.",
  strongest: (rating: number) =>
    `Offline, no opponent is stronger than ${rating}. The stronger ones need a connection.`,
  fetching: (done: string, total: string) => `Downloading for offline play: ${done} of ${total}`,
  preparing: "Getting ready…",
  ready: "Ready to play offline",
  unstored:
    "This device is full or won’t save. You can play on, but closing the page loses the moves from now on.",
  refusals: {
    not_found: "This offline game is not on this device.",
    unreadable: "This saved game can’t be opened. It is kept, and may open after the next update.",
    unavailable:
      "Offline play could not start on this device. Your games are kept. Connect once, then try again.",
  },
  obstacles: {
    insecure:
      "Browsers allow offline play only at an address that begins with https://, and this one does not. Ask whoever runs this site for one. With a connection, everything works as usual.",
    unsupported:
      "This browser can’t play offline, or not in a private window. Try an ordinary window, or a newer browser.",
    refused:
      "The browser does not let this site save anything. Allow cookies and site data, or leave the private window, then try again.",
    full: "There is not enough room on this device. Free about 20 MB, then try again.",
    unreachable: "The download needs a connection. It will go on from where it stopped.",
  },
};
