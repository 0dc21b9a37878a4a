import type en from "./en";

export default {
  yourName: "Votre nom",
  nameNeeded: "Un nom doit avoir au moins un caractère visible.",
  animals: "Renard, Loutre, Hibou, Panda, Héron, Lynx, Dauphin, Castor, Faucon, Koala, Tigre, Manchot",
  report: "Signaler",
  reportName: (name) => `Signaler le nom ${name}`,
  reportText: "Le responsable du site verra ce nom et pourra le changer. La personne n’est pas prévenue.",
  reported: "Merci. Le nom a été signalé.",
} satisfies typeof en;
