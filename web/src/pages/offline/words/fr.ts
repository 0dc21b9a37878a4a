import type en from "./en";

export default {
  readyLine:
    "Sans réseau, ouvrez simplement Rummikub comme d’habitude. Chaque coup est enregistré sur cet appareil.",
  size: (sent: string, stored: string) =>
    `Le téléchargement fait ${sent} et occupe ${stored} sur l’appareil. Il se met à jour tout seul.`,
  removed: "Le téléchargement est supprimé. Vos parties hors ligne sont conservées.",
  fetch: "Télécharger à nouveau",
  remove: "Supprimer le téléchargement",
  worksTitle: "Sans connexion",
  works: [
    "Des parties entières contre les ordinateurs jusqu’à Boussole, avec toutes les règles et l’ampoule",
    "La leçon et les règles",
    "La feuille de score et le minuteur pour les vraies tuiles",
    "Deux semaines de casse-tête du jour, et 60 autres",
  ],
  afterwards:
    "Dès le retour de la connexion, les parties terminées rejoignent Mes parties, où vous pouvez les analyser. Elles ne changent pas votre classement.",
  needsServer:
    "Les autres joueurs, les ordinateurs plus forts, les analyses et le solveur ont besoin d’une connexion.",
  installTitle: "Installer l’application",
  installLine: "Rummikub a sa propre icône, occupe tout l’écran et conserve mieux vos parties.",
  install: "Installer",
  installByMenu:
    "Dans le menu du navigateur, choisissez « Installer » ou « Sur l’écran d’accueil ». Sur iPhone ou iPad, c’est dans Partager. Ouvrez ensuite l’application une fois avec une connexion.",
  gamesTitle: "Sur cet appareil",
  waiting: (count: number) => `Parties terminées qui attendent une connexion : ${count}`,
  refused: (when: string) => `Le serveur n’a pas accepté la partie du ${when}.`,
  saveFile: "Enregistrer le fichier",
} satisfies typeof en;
