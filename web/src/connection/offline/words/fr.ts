import type en from "./en";

export default {
  offline: "Hors ligne",
  yourGame: "Votre partie hors ligne",
  playOnline: "Jouer en ligne",
  backOnline: "Retour à la partie en ligne",
  otherWaits: "Cette partie se joue hors ligne. Votre partie en ligne reste comme vous l’avez laissée.",
  needsConnection: "Cette page a besoin d’une connexion.",
  gamesAreKept: "Vos parties terminées hors ligne sont gardées et seront ici dès votre retour en ligne.",
  strongest: (rating: number) =>
    `Hors ligne, aucun adversaire ne dépasse ${rating}. Les plus forts ont besoin d’une connexion.`,
  fetching: (done: string, total: string) => `Téléchargement pour jouer hors ligne : ${done} sur ${total}`,
  preparing: "Préparation…",
  ready: "Prêt pour jouer hors ligne",
  unstored:
    "Cet appareil est plein ou refuse d’enregistrer. Vous pouvez continuer, mais les nouveaux coups seront perdus à la fermeture de la page.",
  refusals: {
    not_found: "Cette partie hors ligne n’est pas sur cet appareil.",
    unreadable:
      "Cette partie enregistrée ne peut pas être ouverte. Elle est conservée et s’ouvrira peut-être après la prochaine mise à jour.",
    unavailable:
      "Le jeu hors ligne n’a pas pu démarrer sur cet appareil. Vos parties sont conservées. Connectez-vous à Internet, puis réessayez.",
  },
  obstacles: {
    insecure:
      "Les navigateurs ne permettent le jeu hors ligne qu’à une adresse commençant par https://, ce qui n’est pas le cas ici. Demandez-en une à la personne qui gère ce site. Avec une connexion, tout fonctionne comme d’habitude.",
    unsupported:
      "Ce navigateur ne permet pas de jouer hors ligne, ou pas en navigation privée. Essayez une fenêtre normale ou un navigateur plus récent.",
    refused:
      "Le navigateur empêche ce site d’enregistrer quoi que ce soit. Autorisez les cookies et les données de site, ou quittez la navigation privée, puis réessayez.",
    full: "Il n’y a pas assez de place sur cet appareil. Libérez environ 20 Mo, puis réessayez.",
    unreachable: "Le téléchargement a besoin d’une connexion. Il reprendra là où il s’est arrêté.",
  },
} satisfies typeof en;
