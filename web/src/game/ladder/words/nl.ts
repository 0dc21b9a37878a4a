import type en from "./en";

export default {
  opponents: "Tegenstanders",
  matchLine: "Tegenstanders van jouw niveau, elk spel opnieuw gekozen.",
  matchLater: "Tegenstanders van jouw niveau, zodra je een spel hebt uitgespeeld.",
  beaten: "verslagen",
  youAreHere: "Hier sta jij",
  youAreAboutHere: "Ongeveer hier sta jij",
  mix: "Tegenstanders mengen",
  fairPlay: "Geen computer ziet een verborgen steen, en er wordt nooit in je voor- of nadeel geschud.",
  yourRating: "Jouw rating",
  settling: "Die zoekt nog zijn plek en maakt daarom grote sprongen.",
} satisfies typeof en;
