import type en from "./en";

export default {
  crash: (name) => `${name} ist abgestürzt und zieht deshalb einen Stein.`,
  stall: (name) => `${name} hat nicht rechtzeitig geantwortet und zieht deshalb einen Stein.`,
  bad_answer: (name) => `${name} hat unverständlich geantwortet und zieht deshalb einen Stein.`,
  illegal_move: (name) => `${name} wollte einen unerlaubten Zug machen und zieht deshalb einen Stein.`,
  gone: (name, standIn) => `${name} gibt es hier nicht mehr. ${standIn} übernimmt für den Rest des Spiels.`,
} satisfies typeof en;
