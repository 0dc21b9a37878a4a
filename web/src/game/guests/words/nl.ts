import type en from "./en";

export default {
  crash: (name) => `${name} is vastgelopen en pakt daarom een steen.`,
  stall: (name) => `${name} antwoordde niet op tijd en pakt daarom een steen.`,
  bad_answer: (name) => `${name} gaf een onbegrijpelijk antwoord en pakt daarom een steen.`,
  illegal_move: (name) => `${name} probeerde een zet die niet mag en pakt daarom een steen.`,
  gone: (name, standIn) => `${name} is hier niet meer. ${standIn} speelt het spel verder uit.`,
} satisfies typeof en;
