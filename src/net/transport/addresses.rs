//! Which of a machine's addresses a guest should try.

use std::net::{IpAddr, SocketAddr};

/// The most in an invitation, which must stay short enough for a chat.
const MOST_ADDRESSES: usize = 8;

/// From the likeliest to lead to a friend's machine.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Kind {
    /// 192.168/16, which nearly every home router gives out.
    Home,
    Public,
    /// 10/8: some homes, and most offices and VPNs.
    Private,
    PublicIpv6,
    /// 172.16/12 and 100.64/10, which containers and overlay networks use.
    Virtual,
    Other,
}

fn kind_of(address: IpAddr) -> Kind {
    match address {
        IpAddr::V4(address) => match address.octets() {
            [192, 168, ..] => Kind::Home,
            [10, ..] => Kind::Private,
            [172, 16..=31, ..] | [100, 64..=127, ..] => Kind::Virtual,
            _ if address.is_loopback() || address.is_link_local() => Kind::Other,
            _ => Kind::Public,
        },
        IpAddr::V6(address) if address.segments()[0] >> 13 == 1 => Kind::PublicIpv6,
        IpAddr::V6(_) => Kind::Other,
    }
}

/// One of each kind comes before a second of any, so that no kind crowds out another. A guest of
/// the first release tries only four.
pub fn likeliest_first(addresses: impl Iterator<Item = SocketAddr>) -> Vec<SocketAddr> {
    let mut ranked: Vec<(usize, Kind, SocketAddr)> = Vec::new();
    for address in addresses {
        let kind = kind_of(address.ip());
        let earlier_of_its_kind = ranked.iter().filter(|&&(_, other, _)| other == kind).count();
        ranked.push((earlier_of_its_kind, kind, address));
    }
    ranked.sort();
    ranked.into_iter().map(|(.., address)| address).take(MOST_ADDRESSES).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn vpns_and_containers_do_not_crowd_out_the_home_network() {
        let mut all: Vec<_> = (0..9).map(|number| format!("10.8.{number}.1:7")).collect();
        all.extend(
            ["100.64.0.2:7", "172.17.0.1:7", "192.168.1.20:7", "[2001:db8::1]:7"].map(String::from),
        );
        let chosen = likeliest_first(all.iter().map(|address| address.parse().unwrap()));
        let chosen: Vec<_> = chosen.iter().map(|address| address.ip().to_string()).collect();
        assert_eq!(chosen[..4], ["192.168.1.20", "10.8.0.1", "2001:db8::1", "100.64.0.2"]);
        assert_eq!(chosen.len(), MOST_ADDRESSES);
    }
}
