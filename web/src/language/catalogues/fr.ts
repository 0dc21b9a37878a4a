export default import.meta.glob("../../**/words/fr.ts", { eager: true, import: "default" });
