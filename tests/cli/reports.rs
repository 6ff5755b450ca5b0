//! `report` and `triage --lit`, also on a finding full of markup and stray bytes.

use crate::sandbox::Sandbox;

fn hostile_finding() -> (Sandbox, String) {
    let (sandbox, id) = Sandbox::with_finding();
    let file = format!("corpus/findings/{id}/minimized.ll");
    let comment = b"; </pre><script>document.title = 'taken'</script> ``` ]]> \xff\x00\x1b RUN: false CHECK: absent\n";
    sandbox.write(&file, [comment, sandbox.read(&file).as_bytes()].concat());
    (sandbox, id)
}

#[test]
fn a_findings_text_stays_text_in_every_report() {
    let (sandbox, id) = hostile_finding();
    sandbox.run(0, "report --out out/report");
    let [html, xml, markdown] = ["index.html", "junit.xml", "summary.md"].map(|name| {
        let text = String::from_utf8(std::fs::read(sandbox.path("out/report").join(name)).unwrap()).unwrap();
        assert!(text.contains(&id) && text.contains(r"\FF\00\1B"), "{name}");
        text
    });
    assert!(html.contains("&lt;script&gt;") && !html.contains("<script") && html.contains("<polyline"));
    assert!(xml.contains("failures=\"1\"") && !xml.contains("<script") && !xml.contains("]]>"));
    assert!(markdown.contains("````llvm\n; </pre>"));
}

#[test]
fn an_empty_corpus_has_a_report() {
    let sandbox = Sandbox::new();
    sandbox.run_shell(0, "mkdir -p corpus/findings && llvet report --out report");
    assert!(sandbox.read("report/summary.md").contains("No new or regressed findings"));
}

#[test]
fn a_report_that_cannot_be_written_leaves_the_last_one_whole() {
    let (sandbox, id) = hostile_finding();
    sandbox.run(0, "report --out report");
    let before = sandbox.snapshot("report");
    sandbox.run(0, &format!("triage {id} --known changed"));
    sandbox.run_shell(2, "ulimit -f 4; llvet report --out report").says("index.html");
    assert!(before == sandbox.snapshot("report"));
}

#[test]
#[ignore = "needs chromium and xmllint"]
fn a_browser_and_an_xml_parser_take_the_reports() {
    let (sandbox, id) = hostile_finding();
    sandbox.run(0, "report --out report");
    sandbox.run_shell(0, "xmllint --noout report/junit.xml");
    let no_sandbox = if rustix::process::geteuid().is_root() { "--no-sandbox" } else { "" };
    let quiet =
        "--disable-gpu --no-first-run --disable-background-networking --disable-component-update --disable-sync";
    let chromium =
        format!("chromium --headless {no_sandbox} {quiet} --user-data-dir=profile --dump-dom report/index.html");
    sandbox.run_shell(0, &chromium).says("<title>llvet: 1 finding needs attention</title>").says(&id);
}

#[test]
#[ignore = "needs lit, and llvm-22-tools and llvm-14-tools in Debian's places"]
fn exported_findings_pass_under_lit() {
    let (sandbox, id) = hostile_finding();
    sandbox.run(1, "fuzz --subject '! grep -q phi' --seed 1 --cases 40");
    // A refusal of a valid module, whose text can be replaced by any other valid one.
    let refusal = sandbox.findings("corpus").into_iter().find(|(_, it)| it["kind"] == "wrongly-rejected").unwrap().0;
    for (name, text) in [("triple", "target triple = \"nonesuch\"\n"), ("source", "source_filename = \"\"\n")] {
        sandbox.run_shell(0, &format!("cp -r corpus/findings/{refusal} corpus/findings/{name}"));
        sandbox.write(&format!("corpus/findings/{name}/minimized.ll"), text);
    }
    sandbox.run(0, concat!("merge --corpus project '", env!("CARGO_MANIFEST_DIR"), "/corpus'"));
    let config = "import lit.formats\nconfig.name = 'llvet'\nconfig.suffixes = ['.ll']\n\
        config.test_format = lit.formats.ShTest()\n";
    ["14", "22"].iter().for_each(|release| sandbox.write(&format!("{release}/lit.cfg"), config));
    for corpus in ["corpus", "project"] {
        // The toolchain's LLVM may crash on stray memory where Debian's does not. The project's crashes hold for both.
        let holds = |(_, finding): &(_, serde_json::Value)| corpus == "project" || finding["kind"] != "llvm-failed";
        for (id, finding) in sandbox.findings(corpus).into_iter().filter(holds) {
            let release = &finding["llvm_version"].as_str().unwrap()[..2];
            sandbox.run(0, &format!("triage --corpus {corpus} --lit {id} > {release}/{corpus}-{id}.ll"));
        }
    }
    assert!(sandbox.read(&format!("22/corpus-{id}.ll")).contains("-NEXT: "));
    for release in ["14", "22"] {
        let lit = format!("PATH=/usr/lib/llvm-{release}/bin:$PATH /usr/lib/llvm-22/bin/lit -v {release}");
        sandbox.run_shell(0, &lit).says("Passed");
    }
}
