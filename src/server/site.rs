//! The names by which this server goes: which requests are really for it, and which address to put in links.

use std::net::{IpAddr, SocketAddr};
use std::str::FromStr;

use axum::http::Uri;
use axum::http::uri::Authority;

/// Endings of names that no public site can have.
const PRIVATE_DOMAINS: [&str; 5] = [".localhost", ".local", ".lan", ".home.arpa", ".internal"];

/// A scheme, a host and a port, written as a browser writes them in `Origin`.
#[derive(Clone, Debug, PartialEq)]
pub struct Origin {
    text: String,
    host: String,
}

impl FromStr for Origin {
    type Err = &'static str;

    fn from_str(text: &str) -> Result<Self, Self::Err> {
        const EXPECTED: &str = "expected an address such as https://voxo.example.org, with no path";
        let uri: Uri = text.to_ascii_lowercase().parse().map_err(|_| EXPECTED)?;
        let usual_port = match uri.scheme_str() {
            Some("http") => ":80",
            Some("https") => ":443",
            _ => return Err(EXPECTED),
        };
        match (uri.scheme(), uri.authority()) {
            (Some(scheme), Some(authority))
                if uri.path() == "/" && !text.contains(['?', '#']) && is_plain(authority) =>
            {
                let place = authority.as_str().strip_suffix(usual_port).unwrap_or(authority.as_str());
                Ok(Self { text: format!("{scheme}://{place}"), host: authority.host().to_owned() })
            }
            _ => Err(EXPECTED),
        }
    }
}

fn is_plain(authority: &Authority) -> bool {
    let host = authority.host();
    !host.is_empty() && authority.as_str() == authority.port_u16().map_or(host.into(), |port| format!("{host}:{port}"))
}

impl Origin {
    /// The origin of a plain request with this `Host` header.
    pub fn of_host(host: &str) -> Option<Self> {
        format!("http://{host}").parse().ok()
    }

    /// Whether the address leads each machine to itself.
    pub fn is_loopback(&self) -> bool {
        let named = self.host == "localhost" || self.host.ends_with(".localhost");
        named || self.ip().is_some_and(|ip| ip.is_loopback() || ip.is_unspecified())
    }

    fn ip(&self) -> Option<IpAddr> {
        self.host.trim_matches(['[', ']']).parse().ok().map(|ip: IpAddr| ip.to_canonical())
    }
}

impl std::fmt::Display for Origin {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        self.text.fmt(f)
    }
}

pub struct Site {
    pub listening: SocketAddr,
    pub public: Option<Origin>,
}

impl Site {
    /// Another site can point its own name at this machine, so a public name counts only if it was given to us.
    pub fn answers_to(&self, asked: &Origin) -> bool {
        asked.ip().is_some()
            || !asked.host.contains('.')
            || PRIVATE_DOMAINS.iter().any(|domain| asked.host.ends_with(domain))
            || self.public.as_ref().is_some_and(|public| public.host == asked.host)
    }

    /// Whether a page from `origin` is our own.
    pub fn owns(&self, origin: &Origin, asked: &Origin) -> bool {
        match &self.public {
            Some(public) if public == origin => true,
            // Behind TLS, the plain-text twin of the public address is a different site.
            Some(public) if public.host == origin.host && public.text.starts_with("https:") => false,
            _ => origin == asked,
        }
    }

    /// Where a friend can find the server that the caller reached as `asked`.
    pub fn for_friends(&self, asked: Origin) -> Origin {
        let on_network = || {
            let ip = Some(self.listening.ip()).filter(|ip| !ip.is_unspecified()).or_else(network_address)?;
            Origin::of_host(&SocketAddr::new(ip, self.listening.port()).to_string())
        };
        let unreachable = asked.is_loopback() && !self.listening.ip().is_loopback();
        self.public.clone().or_else(|| unreachable.then(on_network).flatten()).unwrap_or(asked)
    }
}

/// This machine's likeliest address on a home network. Containers' bridges favour 172.16/12, and VPNs 10/8.
fn network_address() -> Option<IpAddr> {
    let interfaces = if_addrs::get_if_addrs().ok()?.into_iter().filter(|at| !at.is_loopback() && !at.is_link_local());
    let rank = |at: &if_addrs::Interface| match at.ip() {
        IpAddr::V4(ip) => [192, 10].iter().position(|&first| ip.octets()[0] == first).unwrap_or(2),
        IpAddr::V6(_) => 3,
    };
    interfaces.min_by_key(|at| (!at.is_oper_up(), at.is_p2p(), rank(at))).map(|at| at.ip())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_origin_is_written_as_a_browser_writes_it() {
        let plain = |text: &str| text.parse::<Origin>().map(|origin| origin.to_string());
        assert_eq!(plain("HTTPS://Voxo.Example.org:443/").unwrap(), "https://voxo.example.org");
        assert_eq!(plain("http://[::1]:4343").unwrap(), "http://[::1]:4343");
        for wrong in ["", "null", "example.org", "ftp://a", "http://a/voxo", "http://a?b", "http://u@a", "http://a:x"] {
            assert!(plain(wrong).is_err(), "{wrong}");
        }
    }

    #[test]
    fn a_link_names_an_address_that_a_friend_can_reach() {
        let link = |listening: &str, asked| {
            let site = Site { listening: listening.parse().unwrap(), public: None };
            site.for_friends(Origin::of_host(asked).unwrap()).to_string()
        };
        assert_eq!(link("127.0.0.1:4343", "localhost:4343"), "http://localhost:4343");
        assert_eq!(link("192.0.2.7:4343", "localhost:4343"), "http://192.0.2.7:4343");
        assert_eq!(link("0.0.0.0:4343", "attic.local:4343"), "http://attic.local:4343");
    }
}
