//! Tables on the local network, found by multicast DNS.

use futures_lite::StreamExt;
use iroh::{Endpoint, SecretKey};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup};

use super::invitation::Invitation;
use super::session::{Ending, News, Session};
use super::transport::{Network, no_network};
use crate::notation::plain_name;

const SERVICE: &str = "ronda";
/// The name of a table with no inviter. It is not offered, since nobody would answer a knock.
pub const UNATTENDED: &str = "ronda-cli";
/// The most tables that are listed.
const MOST_TABLES: usize = 20;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NearbyTable {
    /// The name of its host.
    pub name: String,
    /// It has no pass, so its bearer must be admitted.
    pub invitation: Invitation,
}

/// A network with no multicast still takes invitations, so a failure here is none.
pub fn advertise(endpoint: &Endpoint, name: &str) {
    endpoint.set_user_data_for_address_lookup(name.parse().ok());
    let lookup = MdnsAddressLookup::builder().service_name(SERVICE).build(endpoint.id());
    if let (Ok(lookup), Ok(services)) = (lookup, endpoint.address_lookup()) {
        services.add(lookup);
    }
}

/// Tells of the tables nearby whenever they change, until it is given any order.
pub fn browse(network: Network, tell: impl Fn(News) + Send + Sync + 'static) -> Session {
    Session::run(tell, async move |mut orders, tell| {
        let watch = async {
            match network {
                Network::Open => watch(&*tell).await?,
                Network::Only(_) => {}
                #[cfg(test)]
                Network::Memory(tables) => {
                    let tables = tables.lock().unwrap();
                    let open = tables.iter().filter(|(.., door)| !door.is_closed());
                    tell(News::Nearby(
                        open.map(|(table, name, _)| listed(*table, name, Vec::new())).collect(),
                    ));
                }
            }
            std::future::pending().await
        };
        tokio::select! {
            failed = watch => Result::<(), _>::err(failed).unwrap_or(Ending::Done),
            _ = orders.recv() => Ending::Done,
        }
    })
}

fn listed(table: [u8; 32], name: &str, addresses: Vec<std::net::SocketAddr>) -> NearbyTable {
    NearbyTable {
        name: plain_name(name),
        invitation: Invitation { table, pass: None, relay: None, addresses },
    }
}

async fn watch(tell: &(dyn Fn(News) + Send + Sync)) -> Result<(), Ending> {
    let lookup = MdnsAddressLookup::builder().service_name(SERVICE).advertise(false);
    let lookup = lookup.build(SecretKey::generate().public()).map_err(no_network)?;
    let (mut events, mut tables) = (lookup.subscribe().await, Vec::<NearbyTable>::new());
    while let Some(event) = events.next().await {
        let before = tables.clone();
        match event {
            DiscoveryEvent::Discovered { endpoint_info: found, .. } => {
                let name = found.user_data().map(ToString::to_string).unwrap_or_default();
                let table = listed(
                    *found.endpoint_id.as_bytes(),
                    &name,
                    found.ip_addrs().copied().collect(),
                );
                match tables
                    .iter()
                    .position(|known| known.invitation.table == table.invitation.table)
                {
                    Some(place) => tables[place] = table,
                    None if name == UNATTENDED => {}
                    None => tables.extend((tables.len() < MOST_TABLES).then_some(table)),
                }
            }
            DiscoveryEvent::Expired { endpoint_id } => {
                tables.retain(|table| table.invitation.table != *endpoint_id.as_bytes());
            }
            _ => {}
        }
        if tables != before {
            tell(News::Nearby(tables.clone()));
        }
    }
    Ok(())
}
