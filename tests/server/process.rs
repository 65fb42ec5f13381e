//! A running server, and plain HTTP to it. The load generator uses this too.

use std::io::{self, BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::time::Duration;

use serde_json::Value;

/// Far longer than anything takes, even on a loaded machine.
pub const PATIENCE: Duration = Duration::from_secs(60);

pub fn serve(program: impl AsRef<Path>, data: &Path) -> Command {
    let mut command = Command::new(program.as_ref());
    command.args(["serve", "--listen", "127.0.0.1:0", "--data"]).arg(data).stderr(Stdio::piped());
    command
}

/// Killed outright when dropped.
pub struct Process {
    pub child: Child,
    pub address: String,
}

impl Process {
    pub fn start(command: &mut Command) -> Self {
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let mut url = String::new();
        BufReader::new(child.stdout.take().unwrap()).read_line(&mut url).unwrap();
        match url.trim_end().strip_prefix("http://") {
            Some(address) => Self { address: address.to_owned(), child },
            None => panic!("the server printed {url:?} and not its URL: {:?}", child.wait_with_output()),
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}

#[derive(Debug)]
pub struct Reply {
    pub status: u16,
    pub head: String,
    pub body: Vec<u8>,
}

impl Reply {
    /// The body of a success.
    #[track_caller]
    pub fn ok(&self) -> Value {
        assert!(self.status < 300, "{} {}", self.head, String::from_utf8_lossy(&self.body));
        serde_json::from_slice(&self.body).unwrap()
    }
}

pub fn connect(address: &str) -> io::Result<TcpStream> {
    let stream = TcpStream::connect(address)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    stream.set_nodelay(true)?;
    Ok(stream)
}

/// Sends `line`, such as `GET /`. In HTTP/1.0 the answer is never in chunks, and ends with the connection.
pub fn request(address: &str, line: &str, headers: &[(&str, &str)], body: &[u8]) -> io::Result<Reply> {
    let host = headers.iter().all(|(name, _)| *name != "Host").then_some(("Host", address));
    let headers: String = headers.iter().chain(&host).map(|(name, value)| format!("{name}: {value}\r\n")).collect();
    let head = format!("{line} HTTP/1.0\r\n{headers}Content-Length: {}\r\n\r\n", body.len());
    let (mut stream, mut answer) = (connect(address)?, Vec::new());
    stream.write_all(&[head.as_bytes(), body].concat())?;
    stream.read_to_end(&mut answer)?;
    let end = answer.windows(4).position(|bytes| bytes == b"\r\n\r\n").ok_or(io::ErrorKind::UnexpectedEof)?;
    let head = String::from_utf8_lossy(&answer[..end]).into_owned();
    Ok(Reply { status: head[9..12].parse().unwrap(), head, body: answer.split_off(end + 4) })
}

/// The 64 moves of a game that nobody wins.
pub fn longest_game() -> Vec<&'static str> {
    let tie = include_str!("../cases/games.tsv").lines().find(|case| case.starts_with("tie\t")).unwrap();
    tie.split('\t').nth(2).unwrap().split(' ').collect()
}

/// Lets this process hold thousands of connections.
pub fn allow_many_files() {
    #[cfg(unix)]
    {
        use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
        let limit = getrlimit(Resource::Nofile);
        let current = Some(limit.maximum.unwrap_or(u64::MAX).min(10_240));
        setrlimit(Resource::Nofile, Rlimit { current, ..limit }).unwrap();
    }
}
