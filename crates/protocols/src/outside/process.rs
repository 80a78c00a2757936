//! A program that is driven by lines of text, and trusted with nothing: it may never read, never
//! answer, or never stop writing.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender, TrySendError};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use langkah_arena::Allowance;
use langkah_arena::outside::{Cause, Fault};
use langkah_core::{Message, message, text};

use super::group::Group;
use super::spec::Spec;

const MAX_LINE_BYTES: usize = 64 << 10;
/// All that may be written in answer to one request. An engine's analysis is far less.
const MAX_ANSWER_BYTES: usize = 4 << 20;
/// The most lines that wait for a program which asks and does not read.
const MAX_UNREAD_LINES: usize = 4096;
/// How much is kept of standard error and of the last request.
const KEPT_BYTES: usize = 4 << 10;
/// The time to exit unforced, once the input has ended.
const GRACE: Duration = Duration::from_millis(300);

/// When an answer must have come, and what it is if it has not.
#[derive(Clone, Copy)]
pub struct Deadline {
    at: Instant,
    allowed: Duration,
    cause: Cause,
}

/// A command, and its process while it has one.
pub struct Program {
    pub spec: Spec,
    process: Option<Process>,
    sent: String,
    received: usize,
}

struct Process {
    child: Child,
    group: Group,
    input: Option<SyncSender<String>>,
    output: Receiver<Vec<u8>>,
    stderr_tail: Arc<Mutex<Vec<u8>>>,
    listener: JoinHandle<()>,
}

fn wait_until(mut has_happened: impl FnMut() -> bool) {
    let started = Instant::now();
    while !has_happened() && started.elapsed() < GRACE {
        thread::sleep(Duration::from_millis(1));
    }
}

/// The limits pass to the processes that it starts.
#[cfg(target_os = "linux")]
fn limit_resources(child: &Child, spec: &Spec) {
    use rustix::process::{Pid, Resource, Rlimit, prlimit};

    let seconds = spec.processor_time.map(|time| time.as_secs_f64().ceil() as u64);
    for (resource, most) in [(Resource::Data, spec.memory), (Resource::Cpu, seconds)] {
        // It fails only if the process has ended, or has a lower limit already.
        _ = most.map(|_| {
            prlimit(Some(Pid::from_child(child)), resource, Rlimit { current: most, maximum: most })
        });
    }
}

#[cfg(not(target_os = "linux"))]
fn limit_resources(_: &Child, spec: &Spec) {
    _ = (spec.memory, spec.processor_time);
}

impl Process {
    fn spawn(spec: &Spec) -> io::Result<Self> {
        let mut command = Command::new(&spec.program);
        command.args(&spec.arguments);
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        if !spec.folder.as_os_str().is_empty() {
            command.current_dir(&spec.folder);
        }
        let (group, mut child) = (Group::around(&mut command), command.spawn()?);
        limit_resources(&child, spec);
        let pipes = child.stdin.take().zip(child.stdout.take()).zip(child.stderr.take());
        let ((mut stdin, stdout), mut stderr) = pipes.ok_or(io::ErrorKind::BrokenPipe)?;

        let (input, requests) = mpsc::sync_channel::<String>(MAX_UNREAD_LINES);
        thread::Builder::new()
            .spawn(move || requests.iter().try_for_each(|line| stdin.write_all(line.as_bytes())))?;
        // The channel is short, so a program that floods it is held up and costs no memory.
        let (answers, output) = mpsc::sync_channel(16);
        thread::Builder::new().spawn(move || {
            let mut stdout = BufReader::new(stdout);
            loop {
                let mut line = Vec::new();
                let read = stdout.by_ref().take(MAX_LINE_BYTES as u64).read_until(b'\n', &mut line);
                if !matches!(read, Ok(1..)) || answers.send(line).is_err() {
                    break;
                }
            }
        })?;
        let stderr_tail = Arc::new(Mutex::new(Vec::new()));
        let kept = Arc::clone(&stderr_tail);
        let listener = thread::Builder::new().spawn(move || {
            let mut buffer = [0; KEPT_BYTES];
            while let Ok(length @ 1..) = stderr.read(&mut buffer) {
                let mut kept = kept.lock().unwrap_or_else(PoisonError::into_inner);
                kept.extend(&buffer[..length]);
                let excess = kept.len().saturating_sub(KEPT_BYTES);
                kept.drain(..excess);
            }
        })?;
        Ok(Self { child, group, input: Some(input), output, stderr_tail, listener })
    }

    /// How it exited, if it does so soon.
    fn exit(&mut self) -> Option<String> {
        wait_until(|| !matches!(self.child.try_wait(), Ok(None)));
        Some(self.child.try_wait().ok()??.to_string())
    }

    fn kill(&mut self) {
        _ = self.child.kill();
        self.group.end();
        _ = self.child.wait();
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.input = None;
        self.exit();
        self.kill();
    }
}

impl Program {
    pub fn new(spec: Spec) -> Self {
        Self { spec, process: None, sent: String::new(), received: 0 }
    }

    pub fn is_running(&self) -> bool {
        self.process.is_some()
    }

    /// Starts it afresh.
    pub fn start(&mut self) -> Result<(), Fault> {
        self.process = None;
        let spawned = Process::spawn(&self.spec);
        self.process = Some(spawned.map_err(|error| Cause::Crash.with(&error.to_string()))?);
        Ok(())
    }

    /// Starts it, or says why the command cannot be run.
    pub fn check_starts(&mut self) -> Result<(), Message> {
        let (program, folder) = (self.spec.program.clone(), self.spec.folder.clone());
        self.start().map_err(|fault| {
            let is_lost = !folder.as_os_str().is_empty() && !folder.is_dir();
            let path = if is_lost { folder } else { program }.display().to_string();
            match is_lost {
                true => message!("cannot-open", path = path, reason = fault.detail),
                false => message!("bot-cannot-start", program = path, reason = fault.detail),
            }
        })
    }

    /// A program that has gone is noticed when its answer is wanted.
    pub fn send(&mut self, line: String) {
        (self.sent, self.received) = (line.chars().take(KEPT_BYTES).collect(), 0);
        if let Some(input) = self.process.as_ref().and_then(|process| process.input.as_ref()) {
            // Its next line is then a flood.
            if let Err(TrySendError::Full(_)) = input.try_send(line + "\n") {
                self.received = MAX_ANSWER_BYTES;
            }
        }
    }

    /// The clock's limit if there is a clock, and otherwise the spec's.
    pub fn deadline(&self, allowance: Option<Allowance>) -> Deadline {
        let patience = self.spec.timeout + self.spec.time.unwrap_or_default();
        let (allowed, cause) =
            allowance.map_or((patience, Cause::Hang), |allowance| (allowance.limit, Cause::Time));
        Deadline { at: Instant::now() + allowed, allowed, cause }
    }

    /// The next line, trimmed.
    pub fn receive(&mut self, deadline: Deadline) -> Result<String, Fault> {
        /// A child that keeps the pipe open must not hide its parent's death for long.
        const POLL: Duration = Duration::from_millis(100);
        let process = self.process.as_mut().ok_or_else(|| Cause::Crash.with(""))?;
        let mut has_exited = false;
        let line = loop {
            let left = deadline.at.checked_duration_since(Instant::now());
            let left =
                left.ok_or_else(|| deadline.cause.with(&format!("{:.2?}", deadline.allowed)))?;
            match process.output.recv_timeout(left.min(POLL)) {
                Ok(line) => break line,
                Err(RecvTimeoutError::Timeout) if !has_exited => {
                    has_exited = matches!(process.child.try_wait(), Ok(Some(_)))
                }
                Err(_) => return Err(Cause::Crash.with(&process.exit().unwrap_or("EOF".into()))),
            }
        };
        self.received += line.len();
        let words = text::decode(&line);
        if line.len() >= MAX_LINE_BYTES || self.received > MAX_ANSWER_BYTES {
            return Err(Cause::Flood.with(&words));
        }
        Ok(words.trim_start_matches('\u{feff}').trim().to_owned())
    }

    /// A line that it has written without being asked.
    pub fn unasked(&mut self) -> Option<String> {
        let lines = self.process.as_ref()?.output.try_iter().take(MAX_LINE_BYTES);
        lines.map(|line| text::decode(&line)).find(|line| !line.trim().is_empty())
    }

    /// Forgets what it wrote to standard error in earlier games.
    pub fn clear_stderr(&mut self) {
        if let Some(process) = &self.process {
            process.stderr_tail.lock().unwrap_or_else(PoisonError::into_inner).clear();
        }
    }

    /// Kills it. Gives the last request, and the end of its standard error.
    pub fn terminate(&mut self) -> (String, String) {
        let stderr_tail = self.process.take().map(|mut process| {
            process.kill();
            wait_until(|| process.listener.is_finished());
            let kept = process.stderr_tail.lock().unwrap_or_else(PoisonError::into_inner);
            String::from_utf8_lossy(&kept).into_owned()
        });
        (std::mem::take(&mut self.sent), stderr_tail.unwrap_or_default())
    }
}
