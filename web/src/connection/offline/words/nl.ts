import type en from "./en";

export default {
  offline: "Offline",
  yourGame: "Je offline spel",
  playOnline: "Online spelen",
  backOnline: "Terug naar je online spel",
  otherWaits: "Dit is een offline spel. Je online spel blijft zoals je het achterliet.",
  needsConnection: "Deze pagina heeft verbinding nodig.",
  gamesAreKept: "Je uitgespeelde offline spellen zijn bewaard en staan hier zodra je weer online bent.",
  strongest: (rating: number) =>
    `Offline is geen tegenstander sterker dan ${rating}. De sterkere hebben verbinding nodig.`,
  fetching: (done: string, total: string) => `Downloaden om offline te spelen: ${done} van ${total}`,
  preparing: "Klaarzetten…",
  ready: "Klaar om offline te spelen",
  unstored:
    "Dit apparaat is vol of slaat niets op. Je kunt doorspelen, maar als je de pagina sluit, gaan de nieuwe zetten verloren.",
  refusals: {
    not_found: "Dit offline spel staat niet op dit apparaat.",
    unreadable:
      "Dit opgeslagen spel kan niet worden geopend. Het blijft bewaard, en misschien lukt het na de volgende update.",
    unavailable:
      "Offline spelen kon op dit apparaat niet starten. Je spellen blijven bewaard. Maak even verbinding en probeer het opnieuw.",
  },
  obstacles: {
    insecure:
      "Browsers staan offline spelen alleen toe op een adres dat met https:// begint, en dit adres doet dat niet. Vraag het aan de beheerder van deze site. Met verbinding werkt alles zoals altijd.",
    unsupported:
      "Deze browser kan niet offline spelen, of niet in een privévenster. Probeer een gewoon venster of een nieuwere browser.",
    refused:
      "De browser laat deze site niets opslaan. Sta cookies en sitegegevens toe of verlaat het privévenster, en probeer het opnieuw.",
    full: "Er is te weinig ruimte op dit apparaat. Maak ongeveer 20 MB vrij en probeer het opnieuw.",
    unreachable: "Voor de download is verbinding nodig. Hij gaat verder waar hij gebleven was.",
  },
} satisfies typeof en;
