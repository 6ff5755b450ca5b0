@defined = dllimport global i32 0 ; error: linkage.dllimport, fix: dllimport global i32 0 => external dllimport global i32
@hidden = external hidden dllimport global i32 ; error: linkage.dllimport, fix: hidden dllimport => dllimport
