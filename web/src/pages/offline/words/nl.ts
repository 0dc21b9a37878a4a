import type en from "./en";

export default {
  readyLine: "Zonder bereik open je Rummikub gewoon zoals altijd. Elke zet wordt op dit apparaat bewaard.",
  size: (sent: string, stored: string) =>
    `De download is ${sent} en neemt ${stored} in op het apparaat. Hij werkt zichzelf bij.`,
  removed: "De download is verwijderd. Je offline spellen blijven bewaard.",
  fetch: "Opnieuw downloaden",
  remove: "Download verwijderen",
  worksTitle: "Zonder verbinding",
  works: [
    "Hele spellen tegen de computers tot en met Kompas, met alle regels en het lampje",
    "De les en de regels",
    "Het scoreblad en de klok voor echte stenen",
    "De dagpuzzels van twee weken, en nog 60 andere",
  ],
  afterwards:
    "Zodra je weer verbinding hebt, komen uitgespeelde spellen bij Mijn spellen, waar je ze kunt analyseren. Ze veranderen je rating niet.",
  needsServer: "Voor andere mensen, de sterkere computers, analyses en de oplosser is verbinding nodig.",
  installTitle: "Installeren als app",
  installLine: "Rummikub krijgt een eigen pictogram, vult het scherm en bewaart je spellen veiliger.",
  install: "Installeren",
  installByMenu:
    "Kies in het menu van de browser ‘Installeren’ of ‘Zet op beginscherm’. Op een iPhone of iPad staat dat onder Deel. Open de app daarna één keer met verbinding.",
  gamesTitle: "Op dit apparaat",
  waiting: (count: number) => `Uitgespeelde spellen die op verbinding wachten: ${count}`,
  refused: (when: string) => `De server heeft het spel van ${when} niet aangenomen.`,
  saveFile: "Opslaan als bestand",
} satisfies typeof en;
