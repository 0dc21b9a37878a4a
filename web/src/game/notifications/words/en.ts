export default {
  label: "Notifications on this device",
  occasions: "When it is your turn, when a game is found, and when your time is nearly up.",
  offer: "Notify me",
  switchedOn: "This device will tell you when it is your turn.",
  blocked: "Your browser blocks notifications from this site. You can allow them in its settings.",
  failed: "This browser could not switch notifications on.",
  unsupported:
    "This browser has no notifications. On an iPhone or iPad, first add the site to your home screen.",
  needsHttps: "Notifications work only on a site with a secure address (https).",
  titles: {
    turn: "Your turn",
    found: "A game was found",
    hurry: "Your time is nearly up",
  },
};
