import type en from "./en";

export default {
  label: "Notifications sur cet appareil",
  occasions: "Quand c’est à vous, qu’une partie est trouvée ou que le temps va manquer.",
  offer: "Me prévenir",
  switchedOn: "Cet appareil vous préviendra quand ce sera à vous.",
  blocked:
    "Votre navigateur bloque les notifications de ce site. Vous pouvez les autoriser dans ses réglages.",
  failed: "Ce navigateur n’a pas pu activer les notifications.",
  unsupported:
    "Ce navigateur n’a pas de notifications. Sur iPhone ou iPad, ajoutez d’abord le site à l’écran d’accueil.",
  needsHttps: "Les notifications ne marchent que sur un site à adresse sécurisée (https).",
  titles: {
    turn: "À vous de jouer",
    found: "Une partie a été trouvée",
    hurry: "Votre temps est presque écoulé",
  },
} satisfies typeof en;
