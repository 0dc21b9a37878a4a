import type en from "./en";

export default {
  crash: (name) => `${name} a planté, et pioche donc.`,
  stall: (name) => `${name} n’a pas répondu à temps, et pioche donc.`,
  bad_answer: (name) => `${name} a donné une réponse incompréhensible, et pioche donc.`,
  illegal_move: (name) => `${name} a tenté un coup interdit, et pioche donc.`,
  gone: (name, standIn) => `${name} n’est plus sur ce site. ${standIn} finit la partie à sa place.`,
} satisfies typeof en;
