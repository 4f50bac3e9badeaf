//! Ends a program together with the processes that it started. Std can end only the program.

use std::io::Write;
use std::process::{Child, Command, Stdio};

/// On Unix, a process group whose leader kills it as soon as its standard input closes.
/// That also happens when the check itself is stopped, as by Ctrl-C.
pub struct Family {
    leader: Option<Child>,
}

impl Family {
    /// Makes `command` start in a new family.
    #[cfg(unix)]
    pub fn found(command: &mut Command) -> Self {
        use std::os::unix::process::CommandExt;
        // The trap keeps the leader awake when a member reaches for the terminal.
        let leader = quiet("/bin/sh")
            .args([
                "-c",
                "trap '' TTIN TTOU; read own; read end; kill -s KILL -- -$own; kill -s KILL 0",
            ])
            .stdin(Stdio::piped())
            .process_group(0)
            .spawn()
            .ok();
        if let Some(leader) = &leader {
            command.process_group(leader.id() as i32);
        }
        Family { leader }
    }

    #[cfg(not(unix))]
    pub fn found(_: &mut Command) -> Self {
        Family { leader: None }
    }

    /// Tells the leader of `program`, which may start a group of its own, as `timeout` does.
    pub fn adopt(&mut self, program: &Child) {
        if let Some(input) = self.leader.as_mut().and_then(|leader| leader.stdin.as_mut()) {
            let _ = writeln!(input, "{}", program.id());
        }
    }

    /// Each step can fail only where there is nothing left for it to end.
    pub fn end(self, program: &mut Child) {
        if cfg!(windows) && matches!(program.try_wait(), Ok(None)) {
            let _ =
                quiet("taskkill").args(["/F", "/T", "/PID", &program.id().to_string()]).status();
        }
        if let Some(mut leader) = self.leader {
            // This closes its input first.
            let _ = leader.wait();
        }
        let _ = program.kill();
        let _ = program.wait();
    }
}

fn quiet(program: &str) -> Command {
    let mut command = Command::new(program);
    command.stdout(Stdio::null()).stderr(Stdio::null());
    command
}
