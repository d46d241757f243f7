//! `candybar serve`, on loopback, as a phone sees it.

use std::io::{Read, Write};
use std::net::TcpStream;
use std::process::{Command, Stdio};

use crate::support::{Background, Folder, jar, refusal};

/// A server of the test's own.
pub struct Server {
    process: Background,
    /// Its address and port.
    pub host: String,
}

struct Reply {
    status: u16,
    head: String,
    body: Vec<u8>,
}

impl Server {
    pub fn start(serve: &mut Command) -> Self {
        let process = Background::start(serve.args(["--port", "0"]).stderr(Stdio::null()));
        let line = process.line();
        let port = line.strip_prefix("Serving at http://127.0.0.1:").unwrap();
        let host = format!("127.0.0.1:{}", port.trim_end_matches('/'));
        Self { process, host }
    }

    /// The next line of its log that is about a phone's report.
    pub fn report(&self) -> String {
        let mut lines = std::iter::repeat_with(|| self.process.line());
        lines.find(|line| line.contains("reports on")).unwrap()
    }

    fn open(&self, request: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.write_all(request.as_bytes()).unwrap();
        stream
    }

    fn send(&self, request: &str) -> Reply {
        let request = request.replacen("\r\n", "\r\nConnection: close\r\n", 1);
        let mut reply = Vec::new();
        self.open(&request).read_to_end(&mut reply).unwrap();
        let end = reply.windows(4).position(|it| it == b"\r\n\r\n").unwrap();
        let body = reply.split_off(end + 4);
        let head = String::from_utf8(reply).unwrap();
        let status = head[9..12].parse().unwrap();
        Reply { status, head, body }
    }

    fn get(&self, path: &str) -> Reply {
        self.send(&format!(
            "GET {path} HTTP/1.1\r\nHost: {}\r\n\r\n",
            self.host
        ))
    }
}

impl Reply {
    fn text(&self) -> &str {
        str::from_utf8(&self.body).unwrap()
    }

    #[track_caller]
    fn assert_lines(&self, lines: &[&str]) {
        let all = format!("{}{}", self.head, String::from_utf8_lossy(&self.body));
        for line in lines {
            assert!(all.lines().any(|it| it == *line), "{line} in\n{all}");
        }
    }
}

fn suite(name: &str) -> Vec<u8> {
    jar(&format!(
        "MIDlet-Name: {name}\nMIDlet-Vendor: Acme\nMIDlet-Version: 1.2\nMIDlet-1: A, , Greeter\n"
    ))
}

#[test]
fn the_jad_is_right_whether_the_one_on_disk_is_missing_or_stale() {
    let folder = Folder::new();
    let server = Server::start(&mut folder.command("serve ."));
    // Large enough that a server might send it in chunks, which phones cannot count.
    let game = [vec![0; 100_000], suite("Game")].concat();
    folder.write("game.jar", &game);
    let right = [
        "Content-Type: text/vnd.sun.j2me.app-descriptor",
        &format!("MIDlet-Jar-URL: http://{}/game.jar", server.host),
        &format!("MIDlet-Jar-Size: {}", game.len()),
        "MIDlet-Name: Game",
        "MIDlet-Version: 1.2",
        "MIDlet-1: A, , Greeter",
    ];
    server.get("/game.jad").assert_lines(&right);

    let stale = "\u{feff}MIDlet-Name: Old\r\nMIDlet-Version: 1.0\r\nMIDlet-1: A, , Gone\r\n\
                 MIDlet-Jar-URL: http://old.invalid/game.jar\r\nMIDlet-Jar-Size: 5\r\nLevel: 三\r\n";
    for name in ["game.jad", "Other.JAD"] {
        folder.write(name, stale);
        let jad = server.get(&format!("/{name}?from=phone"));
        jad.assert_lines(&right);
        jad.assert_lines(&["Level: 三"]);
    }

    let length = format!("Content-Length: {}", game.len());
    let headers = ["Content-Type: application/java-archive", &length];
    let download = server.get("/game.jar");
    download.assert_lines(&headers);
    assert!(download.body == game);
    let head = server.send("HEAD /game.jar HTTP/1.0\r\n\r\n");
    head.assert_lines(&headers);
    assert!(head.body.is_empty());
}

#[test]
fn names_stay_text_in_the_page_and_its_links_lead_to_the_games() {
    let folder = Folder::new();
    let game = suite("<script>华容道 & \"co\"");
    folder.write("games/棋/a #1&%41.jar", &game);
    let server = Server::start(&mut folder.command("serve games"));
    let page = server.get("/");
    page.assert_lines(&["Content-Type: text/html; charset=utf-8"]);
    let name = "&lt;script&gt;华容道 &amp; &quot;co&quot;";
    assert!(page.text().contains(name), "{}", page.text());

    let link = page.text().split("href=\"").nth(1).unwrap();
    let jad = server.get(link.split('"').next().unwrap());
    let start = format!("MIDlet-Jar-URL: http://{}", server.host);
    let path = jad.text().lines().find_map(|it| it.strip_prefix(&start));
    assert_eq!(path, Some("/%E6%A3%8B/a%20%231%26%2541.jar"));
    assert!(server.get(path.unwrap()).body == game);
}

#[test]
fn the_host_is_the_one_that_the_phone_asked_for_if_that_is_a_host() {
    let folder = Folder::new();
    let server = Server::start(&mut folder.command("serve"));
    let ask = |host| {
        server.send(&format!(
            "GET /samples.jad HTTP/1.1\r\nHost: {host}\r\n\r\n"
        ))
    };
    ask("desk.invalid:81").assert_lines(&["MIDlet-Jar-URL: http://desk.invalid:81/samples.jar"]);
    for host in ["a/b", "a b", "me@a", "\"><b>", "a:b", "a#"] {
        assert_eq!(ask(host).status, 400, "{host}");
    }
    let own = format!("MIDlet-Jar-URL: http://{}/samples.jar", server.host);
    (server.send("GET /samples.jad HTTP/1.0\r\n\r\n")).assert_lines(&[&own]);
    let whole_url = format!("http://{}/samples.jad?from=gateway", server.host);
    server.get(&whole_url).assert_lines(&[&own]);
}

#[test]
fn only_the_suites_of_a_projects_dist_are_served() {
    let folder = Folder::new();
    folder.write("secret.jad", "Secret: yes\nMIDlet-Jar-URL: game.jar");
    folder.write("app/candybar.toml", "");
    folder.write("app/beside.jar", suite("Secret"));
    folder.write("app/dist/game.jar", suite("Game"));
    folder.write("app/dist/.hidden.jar", suite("Secret"));
    folder.write("app/dist/notes.txt", "Secret: yes");
    folder.write("app/dist/tool.jar", "Secret, and no suite");
    folder.write("app/dist/lure.jad", "MIDlet-Jar-URL: ../../samples.jar");
    #[cfg(unix)]
    for (target, link) in [
        ("samples.jar", "link.jar"),
        ("app/beside.jar", "near.jar"),
        ("secret.jad", "game.jad"),
        ("app/dist/notes.txt", "game.jar.jad"),
        ("", "up"),
    ] {
        let link = folder.path("app/dist").join(link);
        std::os::unix::fs::symlink(folder.path(target), link).unwrap();
    }
    let server = Server::start(&mut folder.command("serve app"));
    let absolute = format!("/{}", folder.path("samples.jar").display());
    let paths = "/../beside.jar /../../samples.jad /%2e%2e/beside.jar /..%2fbeside.jar \
                 /..%5cbeside.jar /%252e%252e/beside.jar /.hidden.jar /notes.txt /notes.txt%00.jar \
                 /tool.jar /tool.jad /lure.jad /link.jar /link.jad /near.jar /up/samples.jar /up/ \
                 /candybar.toml /%ff.jar";
    for path in paths.split(' ').chain([&*absolute]) {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
    for path in ["/", "/game.jad", "/game.jar.jad"] {
        let reply = server.get(path);
        let text = reply.text();
        assert!(text.contains("Game") && !text.contains("Secret") && !text.contains("Samples"));
    }
    assert_eq!(server.send("PUT /game.jar HTTP/1.0\r\n\r\n").status, 405);
}

#[test]
fn a_report_is_logged_as_one_line_of_plain_text() {
    let folder = Folder::new();
    let server = Server::start(&mut folder.command("serve ."));
    let jad = server.get("/samples.jad");
    let start = format!("MIDlet-Install-Notify: http://{}", server.host);
    let path = jad.text().lines().find_map(|it| it.strip_prefix(&start));
    let post = format!("POST {} HTTP/1.1\r\n", path.unwrap());
    for (rest, logged) in [
        ("Content-Length: 12\r\n\r\n900 Success\n", "900 Success"),
        (
            "Transfer-Encoding: chunked\r\n\r\n3\r\n901\r\n0\r\n\r\n",
            "901",
        ),
        ("Content-Length: 9\r\n\r\n9\n\x1b[2J\r\n0", "9  [2J  0"),
    ] {
        assert_eq!(server.send(&format!("{post}{rest}")).status, 200);
        let expected = format!("127.0.0.1 reports on samples.jad: {logged}");
        assert_eq!(server.report(), expected);
    }
}

#[test]
fn slow_clients_hold_up_nobody_else() {
    let folder = Folder::new();
    // More than a socket's buffers take.
    folder.write("big.jar", [vec![0; 12 << 20], suite("Big")].concat());
    let server = Server::start(&mut folder.command("serve ."));
    let stalled = [
        "",
        "GET /big.jar HT",
        "GET /big.jar HTTP/1.1\r\n\r\n",
        "POST /notify HTTP/1.1\r\nContent-Length: 5000\r\n\r\n9",
        "POST /notify HTTP/1.1\r\nContent-Length: 99999999999999\r\n\r\n9",
    ];
    let clients = stalled.map(|request| server.open(request));
    assert_eq!(server.get("/samples.jad").status, 200);
    drop(clients);
    assert_eq!(server.get("/samples.jad").status, 200);
}

#[test]
fn a_missing_folder_or_a_port_in_use_is_refused() {
    let folder = Folder::new();
    let complaint = refusal(&mut folder.command("serve absent --port 0"));
    assert_eq!(complaint, "absent: no such folder");
    let server = Server::start(&mut folder.command("serve ."));
    let (_, port) = server.host.split_once(':').unwrap();
    let complaint = refusal(&mut folder.command(&format!("serve . --port {port}")));
    assert!(complaint.starts_with(&format!("cannot listen on {}", server.host)));
}
