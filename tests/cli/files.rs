//! The commands that work on files: `verify`, `diff`, `reduce`, and the help that goes with them.

use serde_json::json;

use crate::sandbox::{Sandbox, UNDOMINATED, VALID};

fn sandbox() -> Sandbox {
    let sandbox = Sandbox::new();
    sandbox.write("modules/good.ll", VALID);
    sandbox.write("modules/deep er/bad.ll", UNDOMINATED);
    sandbox.write("modules/notes.txt", "not IR");
    sandbox.write("bad.ll", UNDOMINATED);
    sandbox
}

#[test]
fn verify_takes_files_folders_and_stdin() {
    let sandbox = sandbox();
    assert_eq!(sandbox.run(0, "verify modules/good.ll").stdout, "");
    sandbox.run(1, "verify modules").says("error[ssa.dominance]").says("bad.ll:8:").says("2 files: 1 valid, 1 invalid");
    sandbox.run(1, "verify - < bad.ll").says("<stdin>:8:");
    sandbox.run(0, "verify --allow ssa.dominance bad.ll");
    sandbox.run(0, "verify --allow ssa bad.ll");
}

#[test]
fn verify_gives_a_line_of_json_for_each_file_even_with_crlf() {
    let sandbox = sandbox();
    sandbox.write("crlf.ll", UNDOMINATED.replace('\n', "\r\n"));
    let lines = sandbox.run(1, "verify --format json modules/good.ll bad.ll crlf.ll").json();
    assert_eq!(lines[0], json!({ "file": "modules/good.ll", "verdict": "valid", "diagnostics": [] }));
    let first = &lines[1]["diagnostics"][0];
    assert_eq!(
        (&lines[1]["verdict"], &first["rule"], &first["line"]),
        (&json!("invalid"), &json!("ssa.dominance"), &json!(8))
    );
    assert_eq!(lines[1]["diagnostics"], lines[2]["diagnostics"]);
}

#[test]
fn what_cannot_be_done_is_named_and_the_rest_is_done() {
    let sandbox = sandbox();
    sandbox.run(2, "verify missing.ll bad.ll").says("missing.ll: No such file").says("ssa.dominance");
    sandbox.run_shell(2, "mkdir empty && llvet verify empty").says("no .ll or .bc files");
    sandbox.run(2, "verify --allow no.such bad.ll").says("no.such");
    sandbox.run(2, "rules no.such").says("no.such");
    sandbox.run(2, "verify --llvm 13 bad.ll").says("14 to 22");
    sandbox.run(2, "diff --oracle ./nothing bad.ll").says("cannot use");
    sandbox.run(2, "fuzz --shard 4/4").says("I from 0 to N-1");
    sandbox.run(2, "fuzz --seeds nowhere").says("nowhere");
}

#[test]
fn a_closed_pipe_ends_a_command_quietly() {
    let sandbox = sandbox();
    for arguments in ["rules", "verify bad.ll", "diff bad.ll", "completions zsh", "fuzz --cases 1"] {
        let (reader, writer) = std::io::pipe().unwrap();
        drop(reader);
        let output = sandbox.shell(&format!("llvet {arguments}")).stdout(writer).output().unwrap();
        let stderr = String::from_utf8(output.stderr).unwrap();
        assert!(output.status.code() == Some(2) && !stderr.contains("pipe"), "{arguments}: {stderr}");
    }
}

#[test]
fn rules_are_listed_and_explained() {
    let sandbox = sandbox();
    let rules = sandbox.run(0, "rules --format json").json();
    assert!(
        rules
            .iter()
            .any(|rule| rule["id"] == "ssa.dominance" && rule["strict"] == false && rule["summary"].is_string())
    );
    sandbox.run(0, "rules ssa.dominance").says("define").says("error[ssa.dominance]");
}

#[test]
fn every_command_has_an_example_and_a_completion() {
    let sandbox = sandbox();
    let completions = sandbox.run(0, "completions bash");
    let commands = "verify fuzz generate diff reduce convert replay triage report merge rules features completions";
    for command in commands.split(' ') {
        sandbox.run(0, &format!("{command} --help")).says("Example");
        completions.says(command);
    }
}

#[test]
fn diff_fails_only_on_a_disagreement() {
    let sandbox = sandbox();
    sandbox.run(0, "diff modules").says("Instruction does not dominate all uses!");
    let lines = sandbox.run(1, "diff --allow ssa.dominance --format json bad.ll").json();
    assert_eq!((&lines[0]["kind"], &lines[0]["llvm"]["verdict"]), (&json!("wrongly-accepted"), &json!("invalid")));
}

#[test]
#[ignore = "needs opt-14 and opt-19"]
fn the_oracle_sets_the_dialect_if_we_have_it() {
    let sandbox = sandbox();
    sandbox.write("pointee.ll", "define void @f(i8* %p) {\n  store i32 0, i8* %p\n  ret void\n}\n");
    sandbox.run(0, "diff pointee.ll").says("subject: valid");
    sandbox.run(0, "diff --oracle opt-14 pointee.ll").says("subject: invalid");
    sandbox.run(0, "diff --llvm 14 pointee.ll").says("subject: invalid");
    sandbox.run(2, "diff --llvm 22 --oracle opt-14 pointee.ll").says("the dialect is LLVM 22");
    sandbox.run(0, "diff --oracle opt-19 pointee.ll").says("subject: valid");
    sandbox.run(0, "diff --oracle opt-19 --subject true pointee.ll");
}

#[test]
fn a_verdict_that_llvm_reaches_through_undefined_behaviour_blames_no_subject() {
    let sandbox = sandbox();
    let call = |result: &str| {
        let (ty, name) = ("<4 x float>", "@llvm.x86.sse.add.ss");
        format!(
            "declare {ty} {name}({ty}, {ty})\ndefine void @f({ty} %v) {{\n\
             call {result} {name}({ty} %v, {ty} %v)\nret void\n}}"
        )
    };
    sandbox.write("right.ll", call("<4 x float>"));
    sandbox.write("wrong.ll", call("i8"));
    sandbox.run(1, "diff --subject '! grep -q x86' right.ll").says("wrongly-rejected");
    sandbox.run(0, "diff --subject '! grep -q x86' wrong.ll").says("undefined where intrinsic.old-signature");
}

#[test]
fn reduce_keeps_the_first_error_and_is_idempotent() {
    let sandbox = sandbox();
    sandbox.write("big.ll", format!("@unused = global i32 7\n{}{UNDOMINATED}", VALID.replace("@f", "@other")));
    sandbox.run(0, "reduce big.ll -o once.ll");
    sandbox.run(0, "reduce once.ll -o twice.ll");
    sandbox.run(1, "verify once.ll").says("ssa.dominance");
    assert!(!sandbox.read("once.ll").contains("@other") && !sandbox.read("once.ll").contains("@unused"));
    assert_eq!(sandbox.read("once.ll"), sandbox.read("twice.ll"));
}

#[test]
fn reduce_keeps_a_test_passing_and_a_valid_module_valid() {
    let sandbox = sandbox();
    sandbox.write("big.ll", format!("{}{VALID}", VALID.replace("@f", "@g").replace("add", "udiv")));
    sandbox.run(0, "reduce big.ll -o small.ll --test 'grep -q udiv'");
    sandbox.run(0, "verify small.ll");
    assert!(sandbox.read("small.ll").contains("udiv") && !sandbox.read("small.ll").contains("add"));
    sandbox.run(2, "reduce big.ll -o none.ll --test false").says("does not exit 0");
    sandbox.run(2, "reduce big.ll -o none.ll --test ./missing").says("cannot run");
    sandbox.run(2, "reduce big.ll -o none.ll").says("nothing to keep");
    assert!(!sandbox.path("none.ll").exists());
}

#[test]
fn diff_takes_more_large_files_than_there_are_threads() {
    let sandbox = Sandbox::new();
    let large = format!("define void @f() {{\n{}ret void\n}}\n", "fence acquire\n".repeat(25_000));
    (0..3).for_each(|number| sandbox.write(&format!("large/{number}.ll"), &large));
    sandbox.run_shell(0, "RAYON_NUM_THREADS=2 llvet diff large").says("3 without a disagreement");
}

#[test]
fn no_control_character_of_a_module_reaches_the_terminal() {
    let sandbox = Sandbox::new();
    sandbox.write("c1.ll", "@g = global ptr @\"\u{9b}31m\u{1b}\" ; \u{9d}\n");
    for (status, command) in [(1, "verify"), (1, "verify --format json"), (0, "diff"), (0, "diff --format json")] {
        let ran = sandbox.run(status, &format!("{command} c1.ll"));
        assert!(ran.stdout.contains("31m") && !ran.stdout.contains(|c: char| c.is_control() && c != '\n'), "{command}");
    }
    assert!(
        sandbox.run(0, "diff --format json c1.ll").json()[0]["llvm"]["message"].as_str().unwrap().contains('\u{9b}')
    );
}

#[test]
fn verify_follows_links_and_does_not_wait_on_a_pipe() {
    let sandbox = sandbox();
    sandbox.run_shell(0, "mkdir top && ln -s ../modules top/link && ln -s . top/loop && ln -s gone top/dangling");
    sandbox.run(1, "verify top").says("top/link/deep er/bad.ll").says("2 files").says("top/dangling");
    sandbox
        .run_shell(2, "mkfifo top/pipe.ll && llvet verify top")
        .says("pipe.ll: this is not a regular file")
        .says("bad.ll");
}

#[test]
#[cfg(target_os = "linux")]
fn a_file_that_is_too_large_for_memory_costs_only_its_own_verdict() {
    let sandbox = sandbox();
    sandbox.write("large.ll", format!("define void @f() {{\n{}ret i8 0\n}}\n", "fence acquire\n".repeat(200_000)));
    sandbox.write("huge.ll", format!("define void @f() {{\n{}}}\n", "ret i8 0\n".repeat(3_000_000)));
    for line in ["llvet verify large.ll", "cat large.ll | llvet verify -"] {
        sandbox.run_shell(1, line).says("error[cfg.return-type]").says(":200002:");
    }
    sandbox.run(0, "verify --allow cfg large.ll");
    let lines = sandbox
        .run_shell(2, "ulimit -d 100000; llvet verify --format json huge.ll bad.ll")
        .says("not enough memory")
        .json();
    assert_eq!((&lines[0]["verdict"], &lines[1]["verdict"]), (&json!("error"), &json!("invalid")));
}

#[test]
fn a_reduction_that_cannot_be_written_leaves_the_old_file_whole() {
    let (sandbox, big) = (Sandbox::new(), (0..3000).map(|n| format!("@g{n} = global i8 0\n")).collect::<String>());
    sandbox.write("in.ll", &big);
    sandbox.run_shell(2, "ulimit -S -f 16; llvet reduce in.ll -o in.ll --test 'cmp -s in.ll'").says("too large");
    sandbox.run(2, "reduce in.ll -o missing/out.ll --test 'touch ran; true'").says("missing/out.ll");
    assert_eq!((sandbox.read("in.ll"), sandbox.snapshot("").len()), (big, 1));
}

#[test]
fn the_result_of_a_flaky_test_passes_it() {
    let sandbox = Sandbox::new();
    sandbox.write("in.ll", format!("{}{VALID}", VALID.replace("@f", "@g").replace("add", "udiv")));
    sandbox.script("flaky", "echo >> runs; grep -q udiv \"$1\" || [ $(($(wc -l < runs) % 3)) = 0 ]");
    sandbox.run(0, "reduce in.ll -o out.ll --test 'sh flaky'").says("flaky");
    assert!(sandbox.read("out.ll").contains("udiv") && !sandbox.read("out.ll").contains("add"));
    sandbox.run(2, "reduce in.ll -o none.ll --time 1s --test 'sleep 600 #'").says("timed out");
}

#[test]
fn sarif_is_one_log_with_places_in_characters() {
    let sandbox = sandbox();
    sandbox.write("a é.ll", "define i32 @f() {\n  %\"é\" = add i32 %b, 1\n  %b = add i32 1, 1\n  ret i32 %b\n}\n");
    let logs = sandbox.run(2, "verify --format sarif modules/good.ll 'a é.ll' nowhere.ll").json();
    let [log] = &logs[..] else { panic!("{logs:?}") };
    let (run, result) = (&log["runs"][0], &log["runs"][0]["results"][0]);
    assert_eq!((&log["version"], &run["tool"]["driver"]["rules"][0]["id"]), (&json!("2.1.0"), &json!("ssa.dominance")));
    let region = json!({ "startLine": 2, "startColumn": 18, "endLine": 2, "endColumn": 20 });
    let place = json!({ "artifactLocation": { "uri": "a%20%C3%A9.ll" }, "region": region });
    assert_eq!(result["locations"][0]["physicalLocation"], place);
    assert_eq!(result["relatedLocations"][1]["physicalLocation"]["region"]["startLine"], 3);
    assert_eq!(run["invocations"][0]["executionSuccessful"], false);
    assert_eq!(sandbox.run(0, "verify --format sarif modules/good.ll").json()[0]["runs"][0]["results"], json!([]));
    sandbox.run(1, "verify --format sarif --llvm all bad.ll").says("LLVM 14 to 22: ");
}

#[test]
fn upgrades_are_listed_with_their_present_form() {
    let sandbox = sandbox();
    sandbox.write(
        "old.ll",
        "declare ptr @llvm.stacksave()\ndeclare i8 @llvm.ctlz.i8(i8)\ndefine void @f(ptr %p) {\n  \
        %mark = call ptr @llvm.stacksave()\n  %n = call i8 @llvm.ctlz.i8(i8 1)\n  store i8 %n, ptr %p, !tbaa !1\n  \
        call void @llvm.trap()\n  ret void\n}\n!llvm.module.flags = !{!2}\n!0 = !{!\"root\"}\n\
        !1 = !{!\"char\", !0}\n!2 = !{i32 1, !\"PIC Level\", i32 2}\n",
    );
    sandbox.run(0, "verify --upgrades old.ll").says("old.ll:1:1: upgrade: `@llvm.stacksave`");
    let listed = sandbox.run(0, "verify --upgrades --format json old.ll").json()[0]["upgrades"].clone();
    let expected = [
        (1, "declare ptr @llvm.stacksave.p0()"),
        (2, "(i8, i1 immarg)"),
        (4, "%mark = call ptr @llvm.stacksave.p0()"),
        (5, "(i8 1, i1 false)"),
        (6, "i64 0}"),
        (7, "declare void @llvm.trap()"),
        (13, "i32 8, !\"PIC Level\""),
    ];
    assert_eq!(listed.as_array().unwrap().len(), expected.len(), "{listed:#}");
    for (repair, (line, now)) in listed.as_array().unwrap().iter().zip(expected) {
        assert!(repair["line"] == line && repair["now"][0].as_str().unwrap().contains(now), "{repair}");
    }
    assert_eq!(sandbox.run(0, "verify --upgrades modules/good.ll").stdout, "");
}

#[test]
fn errors_that_are_not_shown_are_counted() {
    let sandbox = sandbox();
    let uses: String = (0..5000).map(|n| format!("  %v{n} = add i32 %late, %late\n")).collect();
    sandbox.write("many.ll", format!("define void @f() {{\n{uses}  %late = add i32 1, 1\n  ret void\n}}\n"));
    let shown = sandbox.run(1, "verify many.ll");
    assert!(shown.stdout.contains("many.ll:101:") && !shown.stdout.contains("many.ll:102:"));
    shown.says("and 4900 more errors");
    assert_eq!(sandbox.run(1, "verify --format json many.ll").json()[0]["diagnostics"].as_array().unwrap().len(), 5000);
}

#[test]
fn a_read_only_file_is_not_replaced() {
    let sandbox = Sandbox::new();
    sandbox.write("in.ll", VALID);
    sandbox.write("out/00000000.ll", "kept");
    sandbox.run_shell(0, "chmod a-w out/00000000.ll");
    // Root may write to any file, until it gives up that right.
    let is_root = rustix::process::geteuid().is_root();
    let llvet = if is_root { "setpriv --bounding-set=-dac_override llvet" } else { "llvet" };
    for command in ["convert in.ll -o out/00000000.ll", "generate --seed 1 --count 1 --form text --out out"] {
        sandbox.run_shell(2, &format!("{llvet} {command}")).says("00000000.ll: Permission denied");
        assert_eq!(sandbox.read("out/00000000.ll"), "kept");
    }
}
