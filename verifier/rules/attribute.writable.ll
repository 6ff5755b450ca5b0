declare void @f(ptr writable) memory(read) ; error: attribute.writable, mend: (read) => (readwrite)
