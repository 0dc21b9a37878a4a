export default import.meta.glob("../../**/words/he.ts", { eager: true, import: "default" });
