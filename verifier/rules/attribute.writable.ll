declare void @f(ptr writable) memory(read) ; error: attribute.writable, fix: (read) => (readwrite)
