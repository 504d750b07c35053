//! The addresses at which other devices might reach this computer.

use std::io;
use std::net::{IpAddr, Ipv4Addr};

/// How the names of virtual machines', containers' and tunnels' interfaces start.
const VIRTUAL: [&str; 12] = [
    "docker",
    "br-",
    "bridge",
    "veth",
    "virbr",
    "vm",
    "vbox",
    "virtualbox",
    "tun",
    "utun",
    "tap",
    "wg",
];

/// The likeliest first.
pub(crate) fn own_addresses() -> io::Result<Vec<Ipv4Addr>> {
    let mut found: Vec<_> = if_addrs::get_if_addrs()?
        .iter()
        .filter_map(|interface| match interface.ip() {
            IpAddr::V4(address) if !address.is_loopback() => {
                Some((!interface.is_oper_up(), doubts(&interface.name, address), address))
            }
            _ => None,
        })
        .collect();
    found.sort();
    Ok(found.into_iter().map(|(.., address)| address).collect())
}

/// The reasons to think that this is not the classroom's network, the weightiest first.
fn doubts(interface: &str, address: Ipv4Addr) -> [bool; 4] {
    let name = interface.to_lowercase();
    let is_virtual = VIRTUAL.iter().any(|start| name.starts_with(start));
    let is_wireless = name.starts_with("wl") || name.starts_with("wi-fi");
    [address.is_link_local(), is_virtual, !address.is_private(), !is_wireless]
}

#[cfg(test)]
mod tests {
    use super::doubts;

    #[test]
    fn the_school_network_comes_before_tunnels_and_virtual_machines() {
        let in_order = [
            ("Wi-Fi", [10, 4, 0, 9]),
            ("eth0", [192, 168, 1, 9]),
            ("en0", [203, 0, 113, 9]),
            ("vEthernet (WSL)", [172, 20, 0, 1]),
            ("eth1", [169, 254, 0, 9]),
        ];
        assert!(in_order.map(|(name, ip)| doubts(name, ip.into())).is_sorted_by(|a, b| a < b));
    }
}
