/** What a first visit loads, as few files: one of code, and for each language one of that code's words. */

const CATALOGUE = /\/language\/catalogues\/(\w\w)\.ts$/;
const TRANSLATION = /^(.*\/words)\/(?!en)(\w\w)\.ts$/;

function isImportedAtOnce(id, graph) {
  const module = graph.getModuleInfo(id);
  return module?.isEntry || module?.importers.some((importer) => isImportedAtOnce(importer, graph));
}

function languageOf(id, graph) {
  const [, folder, language] = TRANSLATION.exec(id) ?? [];
  if (folder) return isImportedAtOnce(`${folder}/index.ts`, graph) ? language : null;
  return CATALOGUE.exec(id)?.[1];
}

export const firstVisit = [
  { name: "index", tags: ["$initial"] },
  { name: languageOf, debugName: "words" },
];
