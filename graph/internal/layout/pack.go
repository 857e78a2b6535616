package layout

// target is the preferred x of something in a row.
type target struct {
	x, weight float64
	gap       float64 // the least distance from the one before
}

// packer keeps its memory from one row to the next.
type packer struct{ pools []pool }

// pool is a run of neighbours that touch, and so move as one.
type pool struct {
	end         int
	sum, weight float64
}

func (p pool) mean() float64 { return p.sum / p.weight }

// packBetween is like pack, and keeps the first x at least low and the last at most high.
func (p *packer) packBetween(row []target, low, high float64) {
	p.pack(row)
	for i := range row {
		low += row[i].gap
		row[i].x = max(row[i].x, low)
	}
	for i := len(row) - 1; i >= 0; i-- {
		row[i].x = min(row[i].x, high)
		high -= row[i].gap
	}
}

// pack moves a row as little as it can, by weighted least squares, so that it
// keeps its order and its gaps. This is isotonic regression by pooling adjacent violators.
func (p *packer) pack(row []target) {
	pools, offset := p.pools[:0], 0.0
	for i, w := range row {
		offset += w.gap
		next := pool{i + 1, float64((w.x - offset) * w.weight), w.weight}
		for last := len(pools) - 1; last >= 0 && pools[last].mean() > next.mean(); last-- {
			next.sum, next.weight = next.sum+pools[last].sum, next.weight+pools[last].weight
			pools = pools[:last]
		}
		pools = append(pools, next)
	}
	i := 0
	offset = 0
	for _, run := range pools {
		for x := run.mean(); i < run.end; i++ {
			offset += row[i].gap
			row[i].x = x + offset
		}
	}
	p.pools = pools
}
