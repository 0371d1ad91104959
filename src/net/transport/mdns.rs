//! Tables on the local network, found by multicast DNS.

use futures_lite::StreamExt;
use iroh::{Endpoint, SecretKey};
use iroh_mdns_address_lookup::{DiscoveryEvent, MdnsAddressLookup};
use tracing::{debug, info, warn};

use super::addresses::likeliest_first;
use super::interface::{NearbyTable, NetworkError, NetworkResult, OnTables};

const SERVICE: &str = "ronda";
/// What a table with no inviter gives as its name.
const UNATTENDED: &str = "ronda-cli";
/// The most tables that are listed.
const MOST_TABLES: usize = 20;

/// A network with no multicast still takes invitations, so a failure is only logged.
pub fn advertise(endpoint: &Endpoint, inviter_name: Option<&str>) {
    let name = inviter_name.unwrap_or(UNATTENDED);
    endpoint.set_user_data_for_address_lookup(name.parse().ok());
    match start_advertising(endpoint) {
        Ok(()) => info!("the table is advertised on the local network"),
        Err(NetworkError(error)) => warn!(error, "the table cannot be advertised"),
    }
}

fn start_advertising(endpoint: &Endpoint) -> NetworkResult<()> {
    let builder = MdnsAddressLookup::builder().service_name(SERVICE);
    let lookup = builder.build(endpoint.id()).map_err(NetworkError::new)?;
    endpoint.address_lookup().map_err(NetworkError::new)?.add(lookup);
    Ok(())
}

pub async fn browse(on_tables: OnTables<'_>) -> NetworkResult<()> {
    info!("looking for tables on the local network");
    let builder = MdnsAddressLookup::builder().service_name(SERVICE).advertise(false);
    let lookup = builder.build(SecretKey::generate().public()).map_err(NetworkError::new)?;
    let mut events = lookup.subscribe().await;
    let mut tables = Vec::new();
    while let Some(event) = events.next().await {
        let before = tables.clone();
        update_list(&mut tables, event);
        if tables != before {
            debug!(count = tables.len(), "the tables nearby have changed");
            on_tables(tables.clone());
        }
    }
    Ok(())
}

fn update_list(tables: &mut Vec<NearbyTable>, event: DiscoveryEvent) {
    match event {
        DiscoveryEvent::Discovered { endpoint_info: found, .. } => {
            let public_key = *found.endpoint_id.as_bytes();
            let name = found.user_data().map(ToString::to_string).unwrap_or_default();
            let addresses = likeliest_first(found.ip_addrs().copied());
            let relay = found.relay_urls().next().map(ToString::to_string);
            let table = NearbyTable::new(public_key, &name, addresses, relay);
            let index = tables.iter().position(|known| known.invitation.table == public_key);
            if let Some(index) = index {
                tables[index] = table;
            } else if name != UNATTENDED && tables.len() < MOST_TABLES {
                tables.push(table);
            }
        }
        DiscoveryEvent::Expired { endpoint_id } => {
            tables.retain(|table| table.invitation.table != *endpoint_id.as_bytes());
        }
        _ => {}
    }
}
