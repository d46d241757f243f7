//! Over-the-air download of the suites in a folder, as MIDP's provisioning specification has it.

mod descriptor;
mod folder;
mod index;

use std::io::{Cursor, Read};
use std::net::{IpAddr, SocketAddr};
use std::path::Path;
use std::thread;

use anyhow::{Context, Result, anyhow};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tiny_http::{Header, Method, Request};

use folder::Folder;

const JAD_TYPE: &str = "text/vnd.sun.j2me.app-descriptor";
const JAR_TYPE: &str = "application/java-archive";

/// Where phones report how an installation went. The JAD's path follows.
const NOTIFY: &str = "notify";
/// MIDP's limit on the address for that.
const MAX_NOTIFY_URL: usize = 256;
/// A report is a number and a few words.
const MAX_REPORT: u64 = 256;

/// All but the characters that mean the same in any URL.
const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC
    .remove(b'-')
    .remove(b'.')
    .remove(b'_')
    .remove(b'/');

type Response = tiny_http::Response<Cursor<Vec<u8>>>;

/// A web server for the suites in one folder. It looks at the folder anew for each request.
pub struct Server {
    http: tiny_http::Server,
    folder: Folder,
    /// Where it can be reached, best for a phone first. Never empty.
    addresses: Vec<SocketAddr>,
}

impl Server {
    /// Starts to listen. The suites of a project's folder are those in its `dist`.
    pub fn bind(folder: &Path, address: SocketAddr) -> Result<Self> {
        let folder = Folder::open(folder).with_context(|| folder.display().to_string())?;
        let http = tiny_http::Server::http(address)
            .map_err(|error| anyhow!("cannot listen on {address}: {error}"))?;
        let addresses = reachable(http.server_addr().to_ip().unwrap_or(address));
        Ok(Self {
            http,
            folder,
            addresses,
        })
    }

    /// The addresses of its index page, best for a phone first.
    pub fn urls(&self) -> Vec<String> {
        let addresses = self.addresses.iter();
        addresses.map(|it| format!("http://{it}/")).collect()
    }

    /// Whether it has no suite to offer just now.
    pub fn is_empty(&self) -> bool {
        self.folder.offers().next().is_none()
    }

    /// Answers requests for as long as it can listen, and gives `log` a line of plain text for each.
    pub fn run(&self, log: impl Fn(&str) + Sync) -> Result<()> {
        thread::scope(|scope| {
            loop {
                let request = self.http.recv().context("cannot take more connections")?;
                // A phone may take minutes over a jar, so each request has a thread.
                let answer = || self.answer(request, &log);
                if let Err(error) = thread::Builder::new().spawn_scoped(scope, answer) {
                    log(&format!("a request was dropped: {error}"));
                }
            }
        })
    }

    fn answer(&self, mut request: Request, log: &impl Fn(&str)) {
        let path = path_of(request.url());
        let method = request.method().clone();
        let mut report = None;
        let response = match (&method, self.origin(&request)) {
            (_, None) => refusal(400, "The Host header is not a host."),
            (Method::Get | Method::Head, Some(origin)) => (self.get(&path, &origin))
                .unwrap_or_else(|| refusal(404, "There is no such game here.")),
            // Any path will do, since a JAD may name one of its own.
            (Method::Post, _) => {
                report = Some(read_report(&mut request));
                content("text/plain", Vec::new())
            }
            _ => refusal(405, "Only GET, HEAD and POST are understood.")
                .with_header(header("Allow", "GET, HEAD, POST")),
        };
        let client = request.remote_addr().map(|it| it.ip().to_string());
        let event = match report {
            Some(report) => {
                let subject = path.strip_prefix(&format!("/{NOTIFY}/")).unwrap_or(&path);
                format!("reports on {subject}: {report}")
            }
            None => format!("{method} {path}: {}", response.status_code().0),
        };
        log(&one_line(&format!(
            "{} {event}",
            client.unwrap_or_default()
        )));
        // A client that has gone needs no answer.
        let _ = request.respond(response);
    }

    /// The start of this server's URLs, by the name that the client knows it by.
    fn origin(&self, request: &Request) -> Option<String> {
        let host = request.headers().iter().find(|it| it.field.equiv("Host"));
        let host = match host.map(|it| it.value.as_str()) {
            None | Some("") => self.addresses[0].to_string(),
            Some(host) => host.to_owned(),
        };
        let is_plain = |c: char| c.is_ascii_alphanumeric() || "-._:[]".contains(c);
        let origin = format!("http://{host}");
        (host.chars().all(is_plain) && url::Url::parse(&origin).is_ok()).then_some(origin)
    }

    fn get(&self, path: &str, origin: &str) -> Option<Response> {
        let path = path.strip_prefix('/')?;
        if ["", "index.html"].contains(&path) {
            let page = index::page(self.folder.offers()).into_bytes();
            return Some(content("text/html; charset=utf-8", page));
        }
        let offer = self.folder.offer(path)?;
        if offer.jar == path {
            return Some(content(JAR_TYPE, offer.suite.jar_bytes().to_vec()));
        }
        let jar_url = format!("{origin}/{}", escape(&offer.jar));
        let mut notify_url = format!("{origin}/{NOTIFY}/{}", escape(&offer.jad));
        if notify_url.len() > MAX_NOTIFY_URL {
            notify_url = format!("{origin}/{NOTIFY}");
        }
        let jad = descriptor::write(&offer, &jar_url, &notify_url);
        Some(content(JAD_TYPE, jad.into_bytes()))
    }
}

/// The addresses that a socket answers at: its own, or else those of the machine's networks.
fn reachable(bound: SocketAddr) -> Vec<SocketAddr> {
    let mut hosts: Vec<IpAddr> = Vec::new();
    if bound.ip().is_unspecified() {
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        hosts.extend(interfaces.iter().map(if_addrs::Interface::ip));
        hosts.retain(|host| host.is_ipv4() == bound.is_ipv4());
        hosts.sort_by_key(IpAddr::is_loopback);
    }
    if hosts.is_empty() {
        return vec![bound];
    }
    let hosts = hosts.into_iter();
    hosts.map(|it| SocketAddr::new(it, bound.port())).collect()
}

/// The path that a request asks for. A gateway may pass on the whole URL, as the phone sent it.
fn path_of(target: &str) -> String {
    let url = url::Url::parse(target);
    let path = url.as_ref().map_or(target, |url| url.path());
    let path = path.split(['?', '#']).next().unwrap_or_default();
    percent_decode_str(path).decode_utf8_lossy().into_owned()
}

fn read_report(request: &mut Request) -> String {
    let mut body = Vec::new();
    // What came before an error is worth showing too.
    let _ = request.as_reader().take(MAX_REPORT).read_to_end(&mut body);
    String::from_utf8_lossy(&body).trim().to_owned()
}

fn content(media_type: &str, body: Vec<u8>) -> Response {
    Response::from_data(body)
        // Phones want the length first, and gateways must not keep the last build.
        .with_chunked_threshold(usize::MAX)
        .with_header(header("Cache-Control", "no-cache, no-transform"))
        .with_header(header("Content-Type", media_type))
        .with_header(header("X-Content-Type-Options", "nosniff"))
}

fn refusal(status: u16, reason: &str) -> Response {
    content("text/plain", format!("{reason}\n").into_bytes()).with_status_code(status)
}

fn header(name: &str, value: &str) -> Header {
    Header::from_bytes(name, value).expect("our headers are ASCII")
}

/// A path, as a part of a URL.
fn escape(path: &str) -> String {
    utf8_percent_encode(path, ESCAPED).to_string()
}

/// Text that can neither start a line nor steer a terminal.
fn one_line(text: &str) -> String {
    text.replace(char::is_control, " ")
}
