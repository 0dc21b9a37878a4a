import type en from "./en";

export default {
  crash: (name) => `התוכנה ${name} קרסה, ולכן היא מושכת אבן.`,
  stall: (name) => `התוכנה ${name} לא ענתה בזמן, ולכן היא מושכת אבן.`,
  bad_answer: (name) => `התוכנה ${name} נתנה תשובה לא מובנת, ולכן היא מושכת אבן.`,
  illegal_move: (name) => `התוכנה ${name} ניסתה מהלך אסור, ולכן היא מושכת אבן.`,
  gone: (name, standIn) => `התוכנה ${name} כבר לא באתר. במקומה, עד סוף המשחק: ${standIn}.`,
} satisfies typeof en;
