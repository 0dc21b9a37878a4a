export default import.meta.glob("../../**/words/fr.ts", { import: "default" });
