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
    sandbox.run(0, "report --out report");
    assert!(sandbox.read("report/summary.md").contains("No new or regressed findings"));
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
#[ignore = "needs lit, and LLVM 22's opt, not and FileCheck, on the PATH"]
fn exported_findings_pass_under_lit() {
    let (sandbox, _) = hostile_finding();
    sandbox.run(1, "fuzz --subject 'grep -q ret' --seed 1 --cases 40");
    sandbox.write(
        "suite/lit.cfg",
        "import lit.formats\nconfig.name = 'llvet'\nconfig.suffixes = ['.ll']\n\
        config.test_format = lit.formats.ShTest()\n",
    );
    for (id, _) in sandbox.findings("corpus").iter().filter(|(_, finding)| finding["kind"] != "llvm-failed") {
        sandbox.run(0, &format!("triage --lit {id} > suite/{id}.ll"));
        assert!(sandbox.read(&format!("suite/{id}.ll")).contains("; RUN: "));
    }
    sandbox.run_shell(0, "grep -q -e -NEXT: suite/*.ll && lit -v suite").says("(100.00%)");
}
