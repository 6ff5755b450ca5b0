; minimized, reaches 618a50fe
declare void @external9(ptr preallocated({ { { { i2 }, {} } } }))
