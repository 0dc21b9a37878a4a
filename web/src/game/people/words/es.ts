import type en from "./en";

export default {
  yourName: "Tu nombre",
  nameNeeded: "El nombre necesita al menos un carácter visible.",
  animals: "Lobo, Nutria, Búho, Panda, Garza, Lince, Delfín, Tejón, Halcón, Koala, Tigre, Pingüino",
  report: "Denunciar",
  reportName: (name) => `Denunciar el nombre ${name}`,
  reportText: "Quien administra el sitio verá el nombre y podrá cambiarlo. No se avisa a esa persona.",
  reported: "Gracias. El nombre se ha denunciado.",
} satisfies typeof en;
