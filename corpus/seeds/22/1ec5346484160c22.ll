; minimized, reaches 3307bc10 3307bc20 3307bc3b
attributes #0
