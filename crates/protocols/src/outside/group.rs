//! Ends a program's whole family of processes, even if Langkah itself is killed.

use std::process::{Child, Command};

/// A process group that lasts as long as this does.
///
/// Its leader is a shell that waits on a pipe from us, and then kills the group. The system closes
/// the pipe however we end, so there is no signal to handle.
pub struct Group(Option<Child>);

impl Group {
    /// A new group, which `command` will join.
    #[cfg(unix)]
    pub fn around(command: &mut Command) -> Self {
        use std::os::unix::process::CommandExt;
        use std::process::Stdio;

        let leader = Command::new("/bin/sh")
            .args(["-c", "trap '' HUP INT TERM; read -r line; kill -s KILL 0"])
            .stdin(Stdio::piped())
            .stdout(Stdio::null())
            .stderr(Stdio::null())
            .process_group(0)
            .spawn()
            .ok();
        if let Some(leader) = &leader {
            command.process_group(leader.id() as i32);
        }
        Self(leader)
    }

    /// Elsewhere only the program itself is ended.
    #[cfg(not(unix))]
    pub fn around(_: &mut Command) -> Self {
        Self(None)
    }

    /// Kills every process in the group.
    pub fn end(&mut self) {
        // Waiting closes the pipe first.
        _ = self.0.take().map(|mut leader| leader.wait());
    }
}

impl Drop for Group {
    fn drop(&mut self) {
        self.end();
    }
}
