export default import.meta.glob("../../**/words/de.ts", { import: "default" });
