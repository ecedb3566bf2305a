use skara_brae::content::*;
fn main(){ match load(ContentSource::Folder(std::env::args().nth(1).unwrap().into())) { Ok(c)=>println!("ok: {} tasks, {} items, {} spells", c.tasks.ids().len(), c.items.ids().len(), c.spells.ids().len()), Err(e)=>{eprintln!("{e}");std::process::exit(1)} } }
