declare void @a(ptr, ...) "modular-format"="printf,1,2" ; error: attribute.modular-format, fix: ,2 => ,2,impl,name
declare void @b(ptr, ...) "modular-format"="printf,1,two,impl,name" ; error: attribute.modular-format, fix: two => 2
declare void @d(ptr, ...) "modular-format"="printf,1,0,impl,name" ; error: attribute.modular-format, fix: ,0 => ,2
declare void @c(ptr, ...) "modular-format"="printf,1,3,impl,name" ; error: attribute.modular-format, fix: ,3 => ,2
