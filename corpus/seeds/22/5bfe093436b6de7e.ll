; minimized, reaches 61507e7c 61507eae
define range(i65 18446744073709551616
