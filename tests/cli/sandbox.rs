//! A fresh folder to run `llvet` in, and the modules that many tests share.

use std::collections::BTreeMap;
use std::fs;
use std::path::PathBuf;
use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

pub(crate) const VALID: &str = "define i32 @f(i32 %a) {\n  %b = add i32 %a, 1\n  ret i32 %b\n}\n";

/// Breaks `ssa.dominance` on line 8, and nothing else.
pub(crate) const UNDOMINATED: &str = "define i32 @f(i1 %c, i32 %a) {
entry:
  br i1 %c, label %then, label %exit
then:
  %sum = add i32 %a, 1
  br label %exit
exit:
  ret i32 %sum
}
";

/// Some of these break `ssa.dominance`, and LLVM is quick on them all.
pub(crate) const DOMINANCE_CASES: &str = "--seed 1 --cases 300 --faults aimed --only phi,integer-arithmetic";

/// Every process of a sandbox inherits this variable, which tells it from those of other tests.
pub(crate) const MARKER: &str = "LLVET_TEST_SANDBOX";

pub(crate) struct Sandbox(TempDir);

pub(crate) struct Ran {
    pub(crate) stdout: String,
    pub(crate) stderr: String,
}

impl Sandbox {
    pub(crate) fn new() -> Sandbox {
        Sandbox(tempfile::Builder::new().prefix("llvet tést ").tempdir().unwrap())
    }

    /// A sandbox whose corpus has one new finding, from switching off `ssa.dominance`, with that finding's id.
    pub(crate) fn with_finding() -> (Sandbox, String) {
        let sandbox = Sandbox::new();
        sandbox.run(1, &format!("fuzz --allow ssa.dominance {DOMINANCE_CASES}"));
        let id =
            sandbox.findings("corpus").into_keys().find(|id| id.starts_with("instruction-does-not-dominate")).unwrap();
        for other in sandbox.findings("corpus").keys().filter(|other| **other != id) {
            fs::remove_dir_all(sandbox.path("corpus/findings").join(other)).unwrap();
        }
        (sandbox, id)
    }

    pub(crate) fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    pub(crate) fn write(&self, name: &str, text: impl AsRef<[u8]>) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    pub(crate) fn read(&self, name: &str) -> String {
        String::from_utf8_lossy(&fs::read(self.path(name)).unwrap()).into_owned()
    }

    /// Writes a shell script, to be run as `sh NAME`: a file that another thread has just had open cannot be executed.
    pub(crate) fn script(&self, name: &str, body: &str) {
        self.write(name, format!("{body}\n"));
    }

    /// A shell command, with the `llvet` under test first on the `PATH`.
    pub(crate) fn shell(&self, line: &str) -> Command {
        let folder = PathBuf::from(env!("CARGO_BIN_EXE_llvet")).with_file_name("");
        let path = format!("{}:{}", folder.display(), std::env::var("PATH").unwrap());
        let mut command = Command::new("sh");
        command.args(["-c", line]).current_dir(self.path("")).env("PATH", path).env(MARKER, self.path(""));
        command
    }

    /// Runs `llvet ARGUMENTS` and checks its exit status.
    #[track_caller]
    pub(crate) fn run(&self, status: i32, arguments: &str) -> Ran {
        self.run_shell(status, &format!("llvet {arguments}"))
    }

    #[track_caller]
    pub(crate) fn run_shell(&self, status: i32, line: &str) -> Ran {
        let output = self.shell(line).output().unwrap();
        let (stdout, stderr) = (String::from_utf8(output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap());
        assert_eq!(output.status.code(), Some(status), "{line}\n{stdout}\n{stderr}");
        assert!(!stderr.contains("panicked"), "{line}\n{stderr}");
        Ran { stdout, stderr }
    }

    /// Each finding's `finding.json`, by its id.
    pub(crate) fn findings(&self, corpus: &str) -> BTreeMap<String, Value> {
        let listed = self.run(0, &format!("triage --format json --corpus {corpus}"));
        assert!(!listed.stderr.contains("damaged"), "{}", listed.stderr);
        listed.json().into_iter().map(|finding| (finding["id"].as_str().unwrap().to_owned(), finding)).collect()
    }

    /// Every file below a folder, with its bytes.
    pub(crate) fn snapshot(&self, folder: &str) -> BTreeMap<PathBuf, Vec<u8>> {
        let root = self.path(folder);
        let files = walkdir::WalkDir::new(&root).into_iter().map(Result::unwrap).filter(|it| it.file_type().is_file());
        files
            .map(|file| (file.path().strip_prefix(&root).unwrap().to_owned(), fs::read(file.path()).unwrap()))
            .collect()
    }
}

impl Ran {
    pub(crate) fn json(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).unwrap()).collect()
    }

    /// Checks that either stream holds `text`.
    #[track_caller]
    pub(crate) fn says(&self, text: &str) -> &Ran {
        assert!(
            self.stdout.contains(text) || self.stderr.contains(text),
            "no {text:?} in:\n{}\n{}",
            self.stdout,
            self.stderr
        );
        self
    }
}
