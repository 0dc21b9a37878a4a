import type en from "./en";

export default {
  opponents: "Adversaires",
  matchLine: "Des adversaires à votre niveau, choisis à chaque partie.",
  matchLater: "Des adversaires à votre niveau, dès votre première partie finie.",
  beaten: "déjà battu",
  youAreHere: "Vous êtes ici",
  youAreAboutHere: "Vous êtes à peu près ici",
  mix: "Varier les adversaires",
  fairPlay:
    "Aucun ordinateur ne voit les tuiles cachées, et la donne n’est jamais arrangée, ni pour vous ni contre vous.",
  yourRating: "Votre classement",
  settling: "Il se cherche encore, d’où ses grands écarts.",
} satisfies typeof en;
