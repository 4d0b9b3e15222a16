PNPM_SPEC := $(shell node -p "require('./package.json').packageManager")
PNPM_HOME_DIR := .tools/$(PNPM_SPEC)
INSTALLED := node_modules/.installed
MANIFESTS := pnpm-lock.yaml pnpm-workspace.yaml $(wildcard package.json */package.json */*/package.json)
BUILT := dist/.built
SOURCES := $(shell find apps/admin apps/api apps/cli packages migrations \
	\( -name node_modules -o -name dist -o -name .turbo -o -name '*.test.ts' \) -prune -o -print)
LOCK := $(if $(shell command -v flock),flock Makefile)
DAWAT := dist/dawat.js

export PATH := $(CURDIR)/node_modules/.bin:$(CURDIR)/$(PNPM_HOME_DIR)/node_modules/.bin:$(PATH)
export TURBO_TELEMETRY_DISABLED := 1
# With a shell named, make 3.81 (macOS) also looks for commands on the PATH above.
SHELL := /usr/bin/env sh

.PHONY: help start api worker dev migrate seed walkthrough installed installer bench test e2e faults check format client db-types \
	ready dist install postgres

help: ## List these commands
	@awk -F ':.*## ' '/^[a-z0-9-]+:.*## / { printf "  make %-12s %s\n", $$1, $$2 }' Makefile

start: ready ## Set up everything, then run the API, guest pages, admin and worker
	@exec $(DAWAT) start

api: ready ## Run the API, guest pages and admin
	@exec $(DAWAT) api

worker: ready ## Run a worker
	@exec $(DAWAT) worker

dev: ready ## As start, reloading the server and the admin as their source changes
	@exec tsx scripts/dev.ts

migrate: ready ## Bring the database to the newest schema
	@$(DAWAT) migrate

seed: postgres ## Add a sample wedding with four events and 1,500 guests
	@tsx scripts/seed.ts

walkthrough: ready ## Go from a guest list to an answer on a throwaway database
	@tsx scripts/walkthrough.ts

installed: ready ## Install the package elsewhere and walk through it. FROM=git installs HEAD by URL
	@tsx scripts/installed.ts $(or $(FROM),tarball)

installer: ## As root, run deploy/install.sh on HEAD in a clean Debian (SUITE=trixie)
	@scripts/installer/run $(or $(SUITE),trixie)

test: ready ## Run the tests that need no browser
	vitest run --project core

e2e: ready ## Run the browser tests
	vitest run --project browser

faults: ready ## Send 1,500 mails through seeded faults (SEEDS=50 FIRST=1 AT_ONCE=2)
	FAULTS_SEEDS=$(or $(SEEDS),1) FAULTS_FIRST=$(FIRST) FAULTS_AT_ONCE=$(AT_ONCE) \
		vitest run --project core apps/e2e/processes/faults.test.ts

bench: ready ## Measure Dawat and its peers. PARTS="page send" chooses some
	@scripts/bench/run $(PARTS)

check: client db-types ## Lint, check formatting and types, and that generated files are current
	git diff --exit-code -- packages/api-client/openapi.json packages/api-client/src/schema.ts packages/db/src/tables.ts
	biome ci --error-on-warnings
	tsc -p .
	tsc -p apps/admin

format: install ## Format the code and apply the linter's safe fixes
	biome check --write

client: install ## Regenerate the OpenAPI document and the API client
	@tsx scripts/openapi.ts packages/api-client/openapi.json
	@pnpm --silent --filter @dawat/api-client generate

db-types: postgres ## Regenerate the table types from the migrations
	@tsx scripts/db-types.ts packages/db/src/tables.ts

# Under a lock, since `make api` and `make worker` may be started together.
ready:
	@$(LOCK) $(MAKE) --silent dist postgres

dist: $(BUILT) ## Build the admin and the dawat command into dist/

$(BUILT): $(INSTALLED) $(SOURCES)
	@turbo run build --output-logs=errors-only
	@touch $@

postgres: install
	@tsx scripts/ensure-postgres.ts

install: $(INSTALLED)

$(INSTALLED): $(filter-out node_modules/% dist/%,$(MANIFESTS)) | $(PNPM_HOME_DIR)/node_modules/pnpm
	pnpm install --frozen-lockfile
	@touch $@

$(PNPM_HOME_DIR)/node_modules/pnpm:
	npm install --prefix $(PNPM_HOME_DIR) --no-save --loglevel error $(PNPM_SPEC)
