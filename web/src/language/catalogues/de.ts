export default import.meta.glob("../../**/words/de.ts", { eager: true, import: "default" });
