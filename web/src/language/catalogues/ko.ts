export default import.meta.glob("../../**/words/ko.ts", { eager: true, import: "default" });
