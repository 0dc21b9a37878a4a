export default import.meta.glob("../../**/words/nl.ts", { eager: true, import: "default" });
