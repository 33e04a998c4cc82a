LINT_VERSION := 2.12.2
LINT := .tools/$(LINT_VERSION)/bin/golangci-lint
VERSION ?= $(shell git describe --tags --always --dirty 2>/dev/null || echo dev)
ADDRESS ?= 127.0.0.1:8080
RELEASE := go run ./game/internal/release
# Tests that open a window get a display of their own, where there is Xvfb.
DISPLAYED := $(if $(shell command -v xvfb-run),xvfb-run -a -s '-screen 0 1920x1080x24')

.PHONY: help run test race lint linter prebuild api e2e ship soak bench web serve dist picture

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z0-9]+:.*## / { printf "  make %-8s %s\n", $$1, $$2 }' Makefile

run: ## Play
	go run .

test: ## Run the tests that need no display
	go test ./...

# The rest run on one goroutine, and would take a quarter of an hour under the detector.
RACED := ./ai ./ai/aitest ./ai/example/... ./ai/remote ./ai/treefolder/... ./ai/treeset ./game/cli
PARTLY_RACED := ./game/internal/world ./game/internal/balance ./ai/trace
race: ## Run the tests of all that uses goroutines under the race detector
	go test -race -short $(RACED)
	go test -race -short -run 'Cores|AStopKeeps|TestWatchedAgentsMayTickAtOnce' $(PARTLY_RACED)

# The linter runs all of vet on the native code.
lint: $(LINT) ## Check formatting, vet (native and js/wasm) and lint
	@files=$$(gofmt -l .); test -z "$$files" || { echo "gofmt would change: $$files"; exit 1; }
	go mod tidy -diff
	flags=$$($(RELEASE) flags) && GOOS=js GOARCH=wasm go vet $$flags ./...
	go run ./game/internal/stylecheck .
	$(LINT) run

# CI compiles ahead what race and ship will run.
prebuild:
	CGO_ENABLED=1 go test -race -exec true $(RACED) $(PARTLY_RACED) >/dev/null
	GOAMD64=v3 go build -tags offline -o /dev/null ./game/internal/headless
	GOARCH=arm64 go build -tags offline -o /dev/null ./game/internal/headless

linter: $(LINT)

# conda-forge's build arrives in seconds, where compiling it takes minutes.
$(LINT):
	micromamba create -qy -p $(CURDIR)/.tools/$(LINT_VERSION) -c conda-forge golangci-lint=$(LINT_VERSION) 2>/dev/null || \
		GOBIN=$(CURDIR)/$(@D) go install github.com/golangci/golangci-lint/v2/cmd/golangci-lint@v$(LINT_VERSION)

api: ## Check that the exported API still suits programs written against the last release
	bash .ci/api

e2e: ## Drive the real game, on the desktop and in Chromium, Firefox and WebKit
	$(DISPLAYED) go test -tags e2e -count 1 -p 1 -timeout 20m ./game/internal/e2e ./ai/inspector/example

ship: ## Try an install from a clone, an outside module and each platform's hash
	$(DISPLAYED) go test -tags ship -count 1 .
	go test -tags ship -count 1 -run Fused ./game/internal/sim

soak: ## Play 200 seeds, mash keys for 100,000 ticks, try hard to lose a tree, and play the manual's batches
	go test -tags ship -count 1 -run BatchesPrint ./game/cli
	THICKET_SEEDS=200 go test -count 1 -v -run 'Bot|StandsStill' ./game/internal/sim
	THICKET_MASH=100000 go test -count 1 -run Mashing ./game/internal/screen
	THICKET_SEEDS=200 go test -count 1 -run NothingIsEverLost ./game/internal/screen/mytrees

bench: ## Measure the figures of docs/performance.md
	go test ./ai -run '^$$' -bench Tick -count 5 | go run ./ai/internal/benchratio
	go run ./game/internal/sim/marks
	$(DISPLAYED) go test -tags e2e ./game -run '^$$' -bench FrameRate -benchtime 1x

web: ## Build the static site in dist/web
	$(RELEASE) web dist/web

serve: web ## Serve it on this machine alone
	$(RELEASE) serve dist/web $(ADDRESS)

dist: ## Build the archives for every platform in dist/release
	$(RELEASE) dist dist/release $(VERSION)

picture: ## Film real play for the README
	THICKET_FILM=$(CURDIR)/docs/play.gif $(DISPLAYED) go test -tags e2e -count 1 -run Film ./game/internal/e2e
